// The exceptions that a JVM throws by itself, in the words of OpenJDK's.

import { STRING, withDots } from "./classes/descriptors.js";

/** @import { Place } from "./call-stack.js" */
/** @import { JavaClass } from "./classes/java-class.js" */
/** @import { Jvm } from "./jvm.js" */
/** @import { JavaObject } from "./types.js" */

export class Exceptions {
  #jvm;
  /** Where each throwable was made, innermost first. @type {WeakMap<JavaObject, Place[]>} */
  traces = new WeakMap();

  /** @param {Jvm} jvm */
  constructor(jvm) {
    this.#jvm = jvm;
  }

  /**
   * @param {string} name Of a class in `java.lang`.
   * @param {string} [message]
   * @returns {never}
   */
  raise(name, message) {
    const text = message === undefined ? null : this.#jvm.strings.toJava(message);
    throw this.#jvm.construct(`java/lang/${name}`, `(${STRING})V`, text);
  }

  /** @param {string} [message] */
  nullPointer(message) {
    return this.raise("NullPointerException", message);
  }

  /**
   * @param {number} index
   * @param {number} length
   */
  outOfBounds(index, length) {
    this.raise("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${length}`);
  }

  /** @param {number} length */
  negativeSize(length) {
    this.raise("NegativeArraySizeException", String(length));
  }

  divisionByZero() {
    this.raise("ArithmeticException", "/ by zero");
  }

  /**
   * @param {JavaObject} object
   * @param {JavaClass} wanted
   */
  wrongCast(object, wanted) {
    const [from, to] = [object.javaClass.name, wanted.name].map(withDots);
    this.raise("ClassCastException", `class ${from} cannot be cast to class ${to}`);
  }

  /** @param {JavaObject} element */
  wrongElement(element) {
    this.raise("ArrayStoreException", withDots(element.javaClass.name));
  }
}
