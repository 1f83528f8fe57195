// Makes objects and arrays. Each Java class has a JavaScript class of its own, so JVMs share nothing.

import { PRIMITIVES, withDots, zeroOf } from "./classes/descriptors.js";
import { Unsupported } from "./errors.js";
import { Script } from "./script.js";

/** @import { JavaClass } from "./classes/java-class.js" */
/** @import { Jvm } from "./jvm.js" */
/** @import { JavaObject, Value } from "./types.js" */

/**
 * Told of the arrays that are made, in the bytes that they would take in Java. Either may throw.
 * @typedef {object} MemoryWatcher
 * @property {(bytes: number) => void} beforeArray
 * @property {(array: object, bytes: number) => void} afterArray
 */

export const BYTES_OF_A_REFERENCE = 4;
/** V8 keeps a longer `Array` as a hash table, which is many times slower. */
const MOST_REFERENCES = 2 ** 25;

export class Heap {
  #jvm;
  #watcher;
  /** @type {WeakMap<JavaObject, number>} */
  #identityHashes = new WeakMap();
  #lastHash = 1;

  /**
   * @param {Jvm} jvm
   * @param {MemoryWatcher} [watcher]
   */
  constructor(jvm, watcher) {
    this.#jvm = jvm;
    this.#watcher = watcher;
  }

  /** @param {JavaClass} javaClass */
  constructorOf(javaClass) {
    if (javaClass.Instance) return javaClass.Instance;
    const Instance = javaClass.element ? arrayConstructor(javaClass.element) : objectConstructor(javaClass);
    Instance.prototype.javaClass = javaClass;
    this.#jvm.dispatch.addFinders(Instance.prototype, javaClass);
    javaClass.Instance = Instance;
    return /** @type {NonNullable<JavaClass["Instance"]>} */ (Instance);
  }

  /**
   * Its fields are zero, and no constructor has run.
   * @param {JavaClass} javaClass
   */
  newObject(javaClass) {
    return new (this.constructorOf(javaClass))();
  }

  /**
   * @param {JavaClass} arrayClass
   * @param {number} length
   */
  newArray(arrayClass, length) {
    if (length < 0) this.#jvm.exceptions.negativeSize(length);
    const primitive = PRIMITIVES[/** @type {JavaClass} */ (arrayClass.element).descriptor];
    const bytes = length * (primitive?.bytes ?? BYTES_OF_A_REFERENCE);
    this.#watcher?.beforeArray(bytes);
    if (!primitive && length > MOST_REFERENCES) throw new Unsupported(`an array of ${length} objects`);

    const array = new (this.constructorOf(arrayClass))(length);
    if (!primitive) array.fill(null);
    this.#watcher?.afterArray(array, bytes);
    return array;
  }

  /**
   * As `new int[3][4]`.
   * @param {JavaClass} arrayClass
   * @param {number[]} lengths
   */
  newTable(arrayClass, lengths) {
    for (const length of lengths) if (length < 0) this.#jvm.exceptions.negativeSize(length);
    const [length, ...innerLengths] = lengths;
    const table = this.newArray(arrayClass, length);
    if (innerLengths.length === 0) return table;
    const rowClass = /** @type {JavaClass} */ (arrayClass.element);
    for (let row = 0; row < length; row++) table[row] = this.newTable(rowClass, innerLengths);
    return table;
  }

  /**
   * @param {string} type As in `[I`.
   * @param {ArrayLike<Value>} values
   */
  arrayFrom(type, values) {
    const array = this.newArray(this.#jvm.classes.load(type), values.length);
    for (let index = 0; index < values.length; index++) array[index] = values[index];
    return array;
  }

  /** @param {JavaObject} original */
  clone(original) {
    const { javaClass } = original;
    if (javaClass.element) return this.arrayFrom(javaClass.name, /** @type {Value} */ (original));
    if (!javaClass.supertypes.has(this.#jvm.classes.load("java/lang/Cloneable"))) {
      this.#jvm.exceptions.raise("CloneNotSupportedException", withDots(javaClass.name));
    }
    return Object.assign(this.newObject(javaClass), original);
  }

  /**
   * The object that stands for a class in Java, as `String.class` does. Its `mirrored` leads back.
   * @param {JavaClass} javaClass
   * @returns {JavaObject}
   */
  mirrorOf(javaClass) {
    javaClass.mirror ??= Object.assign(this.newObject(this.#jvm.classes.load("java/lang/Class")), {
      mirrored: javaClass,
      _componentType: javaClass.element ? this.mirrorOf(javaClass.element) : null,
    });
    return javaClass.mirror;
  }

  /**
   * The hashes look random, and are the same in every run.
   * @param {JavaObject} object
   */
  identityHashOf(object) {
    if (!this.#identityHashes.has(object)) {
      // The "minimal standard" generator of Park and Miller.
      this.#lastHash = (this.#lastHash * 48_271) % (2 ** 31 - 1);
      this.#identityHashes.set(object, this.#lastHash | 0);
    }
    return this.#identityHashes.get(object);
  }
}

/** @param {JavaClass} element */
function arrayConstructor(element) {
  const script = new Script();
  const base = script.refer(PRIMITIVES[element.descriptor]?.Array ?? Array);
  return script.evaluate(`class extends ${base} {}`);
}

/** @param {JavaClass} javaClass */
function objectConstructor(javaClass) {
  const script = new Script();
  const zeroes = javaClass.instanceFields.map(
    (field) => `this.${field.property} = ${script.refer(zeroOf(field.member.descriptor))};`,
  );
  return script.evaluate(`function () { ${zeroes.join("")} }`);
}
