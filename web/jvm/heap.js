// Makes objects and arrays. Each Java class has a JavaScript class of its own, so JVMs share nothing.

import { PRIMITIVES, withDots, zeroOf } from "./classes/descriptors.js";
import { Unsupported } from "./errors.js";
import { Script } from "./script.js";

/** @import { JavaClass } from "./classes/java-class.js" */
/** @import { Jvm } from "./jvm.js" */
/** @import { JavaObject, Value } from "./types.js" */

/**
 * Told of the memory that is taken. Either method may throw.
 * @typedef {object} MemoryWatcher
 * @property {(bytes: number) => void} beforeArray
 * @property {(sample: object, bytes: number) => void} afterAllocating Called now and then, with the newest object
 *   or array and all the bytes since the last call. If the sample is still held, so probably are those.
 */

export const BYTES_OF_A_REFERENCE = 4;
/** As in OpenJDK. */
const BYTES_OF_A_HEADER = 12;
/**
 * In OpenJDK it is 16, and in a browser up to 200. Less than this, and small arrays would end the tab before they
 * reach a limit of 512 MiB. More, and a program that fits in real Java would pass that limit sooner.
 */
const BYTES_OF_AN_EMPTY_ARRAY = 48;
const BYTES_BETWEEN_SAMPLES = 100_000;
/** V8 keeps a longer `Array` as a hash table, which is many times slower. */
const MOST_REFERENCES = 2 ** 25;

export class Heap {
  #jvm;
  #watcher;
  /** @type {WeakMap<JavaObject, number>} */
  #identityHashes = new WeakMap();
  #lastHash = 1;
  #unsampledBytes = 0;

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
    const Instance = javaClass.element
      ? arrayConstructor(javaClass.element)
      : objectConstructor(javaClass, this);
    Instance.prototype.javaClass = javaClass;
    this.#jvm.dispatch.addResolvers(Instance.prototype, javaClass);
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
    const bytes = BYTES_OF_AN_EMPTY_ARRAY + length * (primitive?.bytes ?? BYTES_OF_A_REFERENCE);
    this.#watcher?.beforeArray(bytes);
    if (!primitive && length > MOST_REFERENCES) throw new Unsupported(`an array of ${length} objects`);

    const array = new (this.constructorOf(arrayClass))(length);
    if (!primitive) array.fill(null);
    this.count(array, bytes);
    return array;
  }

  /**
   * @param {JavaObject} newest
   * @param {number} bytes
   */
  count(newest, bytes) {
    this.#unsampledBytes += bytes;
    if (this.#unsampledBytes < BYTES_BETWEEN_SAMPLES) return;
    const sampledBytes = this.#unsampledBytes;
    this.#unsampledBytes = 0;
    this.#watcher?.afterAllocating(newest, sampledBytes);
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

/**
 * @param {JavaClass} javaClass
 * @param {Heap} heap
 */
function objectConstructor(javaClass, heap) {
  const script = new Script();
  const zeroes = javaClass.instanceFields.map(
    (field) => `this.${field.property} = ${script.refer(zeroOf(field.member.descriptor))};`,
  );
  const bytes = BYTES_OF_A_HEADER + BYTES_OF_A_REFERENCE * zeroes.length;
  return script.evaluate(`function () { ${zeroes.join("")} ${script.refer(heap)}.count(this, ${bytes}); }`);
}
