// What `FrogJumpDriver.java` does in the command, for the page's own JVM. That has no threads and no reflection,
// so this finds and calls the solution's method from outside.

import { FLAG } from "../../../../../web/jvm/classes/class-file.js";
import { signatureOf, STRING, VOID } from "../../../../../web/jvm/classes/descriptors.js";
import { Exit, isJavaException, isTooDeep, Unsupported } from "../../../../../web/jvm/errors.js";
import { Jvm } from "../../../../../web/jvm/jvm.js";
import { OverMemoryLimit, Unable } from "../../script/driver/errors.cjs";

/** @import { Message } from "../../../../../web/js/runtimes/types.js" */
/** @import { Place } from "../../../../../web/jvm/call-stack.js" */
/** @import { JavaClass } from "../../../../../web/jvm/classes/java-class.js" */
/** @import { Method } from "../../../../../web/jvm/classes/members.js" */
/** @import { Options } from "../../../../../web/jvm/jvm.js" */
/** @import { JavaObject, Value } from "../../../../../web/jvm/types.js" */

const SOURCE_NAME = "solution.java";
const MOST_FRAMES = 5;
const LONGEST_TEXT = 3000;
const USE_THE_COMMAND = "check it with the command, `frog-jump check`";

/** How to give the stones to each type of parameter. @type {Record<string, (jvm: Jvm, stones: number[]) => Value>} */
const AS_PARAMETER = {
  "[I": (jvm, stones) => jvm.heap.arrayFrom("[I", stones),
  "[J": (jvm, stones) => jvm.heap.arrayFrom("[J", stones.map(BigInt)),
  "[Ljava/lang/Integer;": (jvm, stones) => jvm.heap.arrayFrom("[Ljava/lang/Integer;", boxed(jvm, stones)),
  "Ljava/util/List;"(jvm, stones) {
    const list = jvm.construct("java/util/ArrayList", "()V");
    for (const stone of boxed(jvm, stones)) jvm.callVirtual(list, "add(Ljava/lang/Object;)Z", stone);
    return list;
  },
};

/**
 * @param {Jvm} jvm
 * @param {number[]} stones
 */
function boxed(jvm, stones) {
  return stones.map((stone) => jvm.callStatic("java/lang/Integer", "valueOf(I)Ljava/lang/Integer;", stone));
}

export class JavaDriver {
  #jvm;
  /** @type {Method | undefined} */
  #method;

  /** @param {Options} options Of the JVM that it starts. */
  constructor(options) {
    this.#jvm = new Jvm(options);
  }

  /**
   * @param {string} entry As in `Outer$Inner#canCross`.
   * @returns {Message}
   */
  load(entry) {
    const [className, name] = entry.split("#");
    try {
      const owner = this.#jvm.classes.load(className);
      this.#jvm.initialize(owner);
      this.#method = findMethod(owner, name);
      return { kind: this.#method ? "ready" : "absent", text: "" };
    } catch (/** @type {Value} */ thrown) {
      const isWrapped = thrown.javaClass?.name === "java/lang/ExceptionInInitializerError";
      return this.#failure(isWrapped ? thrown._cause : thrown);
    }
  }

  /**
   * @param {number[]} stones
   * @returns {Message}
   */
  answer(stones) {
    const jvm = this.#jvm;
    const method = /** @type {Method} */ (this.#method);
    const { parameters, result: resultType } = signatureOf(method.member.descriptor);
    const ownTime = () => performance.now() - jvm.translatingMilliseconds;
    try {
      const parameter = AS_PARAMETER[parameters[0]](jvm, stones);
      const started = ownTime();
      const values = method.isStatic ? [parameter] : [this.#instantiate(method.owner), parameter];
      const result = jvm.link(method)(...values);
      const microseconds = Math.max(0, Math.round((ownTime() - started) * 1000));

      const text = resultType === VOID ? "null" : jvm.strings.textOf(result, resultType);
      const isString = result?.javaClass?.descriptor === STRING;
      return {
        kind: "answer",
        text: `${microseconds} ${isString ? `"${text}"` : text}`.slice(0, LONGEST_TEXT),
      };
    } catch (thrown) {
      return this.#failure(thrown);
    }
  }

  /**
   * @param {JavaClass} javaClass
   * @returns {JavaObject}
   */
  #instantiate(javaClass) {
    const nested = javaClass.file?.asNested();
    const outerName = nested && (nested.flags & FLAG.static) === 0 ? nested.outerName : undefined;
    const outer = outerName ? [this.#jvm.classes.load(outerName)] : [];
    const descriptor = `(${outer.map((each) => each.descriptor)})V`;
    if (javaClass.flags & FLAG.abstract || !javaClass.methods.has(`<init>${descriptor}`)) {
      throw new Unable("its class cannot be made with no arguments: give it such a constructor");
    }
    return this.#jvm.construct(javaClass.name, descriptor, ...outer.map((each) => this.#instantiate(each)));
  }

  /**
   * @param {Value} thrown
   * @returns {Message}
   */
  #failure(thrown) {
    const trace = this.#jvm.calls.abandon();
    if (isJavaException(thrown)) return this.#exception(thrown);
    if (isTooDeep(thrown)) return { kind: "deep", text: `java.lang.StackOverflowError${framesOf(trace)}` };
    if (thrown instanceof Exit) return { kind: "exit", text: thrown.message };
    if (thrown instanceof Unable) return { kind: "unable", text: thrown.message };
    if (thrown instanceof OverMemoryLimit) return { kind: "memory", text: "" };

    const subject = trace.length > 0 ? `line ${trace[0].line}` : "it";
    const reason =
      thrown instanceof Unsupported
        ? `${subject} needs ${thrown.message}, which Java in the page does not have`
        : `Java in the page has a fault of its own (${thrown})`;
    return { kind: "unable", text: `${reason}: ${USE_THE_COMMAND}` };
  }

  /**
   * @param {JavaObject} exception
   * @returns {Message}
   */
  #exception(exception) {
    const { classes, exceptions, strings } = this.#jvm;
    const isOfMemory = exception.javaClass.supertypes.has(classes.load("java/lang/OutOfMemoryError"));
    const text = strings.textOf(exception) + framesOf(exceptions.traces.get(exception) ?? []);
    return { kind: isOfMemory ? "memory" : "error", text: text.slice(0, LONGEST_TEXT) };
  }
}

/**
 * @param {JavaClass} owner
 * @param {string} name
 */
function findMethod(owner, name) {
  const methods = [...owner.methods.values()];
  return Object.keys(AS_PARAMETER)
    .map((type) => methods.find((method) => method.key.startsWith(`${name}(${type})`)))
    .find((method) => method !== undefined);
}

/** @param {Place[]} trace */
function framesOf(trace) {
  const frames = trace
    .filter(({ method }) => method.owner.file?.sourceName() === SOURCE_NAME)
    .map(({ method, line }) => `\n  at ${SOURCE_NAME}:${line} in ${method.member.name}`);
  return [...new Set(frames)].slice(0, MOST_FRAMES).join("");
}
