// What the translation of each instruction works with: the text so far, the operands, and the ways to leave.

import { withDots } from "../classes/descriptors.js";
import { Unsupported } from "../errors.js";
import { Expressions } from "./expressions.js";
import { nullMessage } from "./null-messages.js";
import { OperandStack } from "./operand-stack.js";

/** @import { ClassFile } from "../classes/class-file.js" */
/** @import { Method } from "../classes/members.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Layout } from "./control-flow.js" */
/** @import { Instruction } from "./decode.js" */
/** @import { Operand } from "./operand-stack.js" */

/** @typedef {Record<string, (writer: Writer, instruction: Instruction) => void>} Translations By name. */

/** A real JVM sets these packages and classes up as it starts, and ours hardly does. So a null in them is our fault. */
const NOT_FULLY_SET_UP = [
  ...["jdk/", "sun/", "java/io/File", "java/nio/", "java/security/", "java/text/"],
  ...["Class", "Module", "Runtime", "System", "Thread", "invoke/", "ref/", "reflect/"].map(
    (name) => `java/lang/${name}`,
  ),
];

export class Writer extends Expressions {
  text = "";
  stack = new OperandStack((statement) => this.write(statement));
  /** All that have been assigned. @type {Set<string>} */
  locals = new Set();
  /** The operands that are waiting at the target of each jump so far. @type {Map<number, boolean[]>} */
  shapes = new Map();
  /** False after a jump, a return or a throw, until a target is reached. */
  isReachable = true;

  /**
   * @param {Jvm} jvm
   * @param {Method} method
   * @param {Layout} layout
   * @param {boolean} isGenerator
   */
  constructor(jvm, method, layout, isGenerator) {
    super(jvm, isGenerator);
    this.method = method;
    this.layout = layout;
    this.pool = /** @type {ClassFile} */ (method.owner.file).pool;
  }

  /** @param {string} statement */
  write(statement) {
    this.text += statement;
  }

  /** @param {string} statement One that never goes on to the next instruction. */
  writeLast(statement) {
    this.write(statement);
    this.isReachable = false;
  }

  /**
   * Saves the operands, and returns the statement that jumps.
   * @param {Instruction} from
   * @param {number} target
   */
  prepareJump(from, target) {
    this.stack.saveAll();
    this.shapes.set(target, this.stack.shape());
    return this.layout.jump(from.offset, target);
  }

  /**
   * Writes the check, and returns the operand's code.
   * @param {Operand} operand
   * @param {Instruction} instruction The one that uses it.
   */
  notNull(operand, instruction) {
    const isThis = operand.code === "l0" && !this.method.isStatic;
    if (!isThis && operand.source?.name !== "new") {
      this.write(`if (${operand.code} === null) ${this.#onNull(operand, instruction)};`);
    }
    return operand.code;
  }

  /**
   * A call that stops the program.
   * @param {string} what
   */
  unsupported(what) {
    const stop = () => {
      throw new Unsupported(what);
    };
    return `${this.refer(stop)}()`;
  }

  /**
   * @param {Operand} operand
   * @param {Instruction} instruction
   */
  #onNull(operand, instruction) {
    const { isInProgram, name } = this.method.owner;
    if (isInProgram) {
      return `${this.exceptions()}.nullPointer(${this.refer(nullMessage(this, operand, instruction))})`;
    }
    const isOurFault = NOT_FULLY_SET_UP.some((prefix) => name.startsWith(prefix));
    return isOurFault ? this.unsupported(withDots(name)) : `${this.exceptions()}.nullPointer()`;
  }
}
