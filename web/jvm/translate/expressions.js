// Pieces of JavaScript that both translated methods and call sites are made of.

import { FLAG } from "../classes/class-file.js";
import { Script } from "../script.js";

/** @import { JavaClass } from "../classes/java-class.js" */
/** @import { Method } from "../classes/members.js" */
/** @import { Jvm } from "../jvm.js" */

/**
 * Whether a call may lead straight to the program's own code. A lambda does so through a `Function` or its like.
 * @param {Method} method
 */
const mayRecurse = ({ owner }) => owner.isInProgram || owner.packageName === "java/util/function/";

export class Expressions extends Script {
  /**
   * @param {Jvm} jvm
   * @param {boolean} isGenerator Whether it is the kind of method that `CallStack` runs deep down.
   */
  constructor(jvm, isGenerator = false) {
    super();
    this.jvm = jvm;
    this.isGenerator = isGenerator;
    this.keyword = isGenerator ? "function*" : "function";
  }

  /**
   * A statement that goes before the first use of a class.
   * @param {JavaClass} javaClass
   */
  initialize(javaClass) {
    if (javaClass.isInitialized) return "";
    const name = this.refer(javaClass);
    return `if (!${name}.isInitialized) ${this.refer(this.jvm)}.initialize(${name});`;
  }

  /** @param {JavaClass} javaClass */
  newObject(javaClass) {
    if (javaClass.Instance) return `new ${this.refer(javaClass.Instance)}()`;
    const name = this.refer(javaClass);
    return `new (${name}.Instance ?? ${this.refer(this.jvm.heap)}.constructorOf(${name}))()`;
  }

  /**
   * With `isExact` it passes over any override, as `super.toString()` does.
   * @param {Method} method
   * @param {string[]} values Unless it is static, the first is a variable that is not null.
   */
  call(method, values, { isExact = false } = {}) {
    const isVirtual = method.canBeOverridden && !isExact;
    if (this.isGenerator && mayRecurse(method)) {
      // `CallStack` makes the call, and resumes us with its result.
      const name = this.refer(method);
      const target = isVirtual ? `${values[0]}.javaClass.findOverride(${name})` : name;
      return `(yield { method: ${target}, values: [${values}] })`;
    }
    if (isVirtual) return `${values[0]}.${this.jvm.dispatch.propertyOf(method)}(${values})`;
    if (method.implementation) return `${this.refer(method.implementation)}(${values})`;
    const name = this.refer(method);
    return `(${name}.implementation ?? ${this.refer(this.jvm)}.link(${name}))(${values})`;
  }

  /**
   * @param {string} className
   * @param {string} key Of a static method.
   * @param {string[]} values
   */
  callLibrary(className, key, values) {
    const method = this.jvm.classes.method(className, key);
    this.jvm.initialize(method.owner);
    return this.call(method, values);
  }

  /**
   * @param {string} object A variable that is not null.
   * @param {JavaClass} javaClass
   */
  isInstance(object, javaClass) {
    const name = this.refer(javaClass);
    const hasNoSubtypes = (javaClass.flags & FLAG.final) !== 0 && !javaClass.element;
    if (hasNoSubtypes) return `(${object}.javaClass === ${name})`;
    return `(${object}.javaClass === ${name} || ${object}.javaClass.supertypes.has(${name}))`;
  }

  /**
   * A statement that throws unless the variable is null or of that class.
   * @param {string} object
   * @param {JavaClass} javaClass
   */
  checkCast(object, javaClass) {
    const fail = `${this.exceptions()}.wrongCast(${object}, ${this.refer(javaClass)})`;
    return `if (${object} !== null && !${this.isInstance(object, javaClass)}) ${fail};`;
  }

  exceptions() {
    return this.refer(this.jvm.exceptions);
  }
}
