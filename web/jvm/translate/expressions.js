// Pieces of JavaScript that both translated methods and call sites are made of.

import { FLAG } from "../classes/class-file.js";
import { Script } from "../script.js";

/** @import { JavaClass } from "../classes/java-class.js" */
/** @import { Method } from "../classes/members.js" */
/** @import { Jvm } from "../jvm.js" */

export class Expressions extends Script {
  /** @param {Jvm} jvm */
  constructor(jvm) {
    super();
    this.jvm = jvm;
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
   * Calls just this method, and no override.
   * @param {Method} method
   * @param {string[]} values
   */
  callExactly(method, values) {
    if (method.implementation) return `${this.refer(method.implementation)}(${values})`;
    const name = this.refer(method);
    return `(${name}.implementation ?? ${this.refer(this.jvm)}.link(${name}))(${values})`;
  }

  /**
   * @param {Method} method
   * @param {string[]} values Unless it is static, the first is a variable that is not null.
   */
  call(method, values) {
    if (!method.canBeOverridden) return this.callExactly(method, values);
    return `${values[0]}.${this.jvm.dispatch.propertyOf(method)}(${values})`;
  }

  /**
   * @param {string} className One that needs no initialiser, or whose initialiser may run early.
   * @param {string} key
   * @param {string[]} values
   */
  callLibrary(className, key, values) {
    const method = this.jvm.classes.method(className, key);
    this.jvm.initialize(method.owner);
    return this.callExactly(method, values);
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
