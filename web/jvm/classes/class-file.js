// Takes a class file apart, as in chapter 4 of the JVM's specification. It trusts javac, and verifies nothing.

import { ByteReader } from "./byte-reader.js";
import { ConstantPool } from "./constant-pool.js";

/** @import { Constant, Handle } from "./constant-pool.js" */

/** @typedef {Map<string, Uint8Array>} Attributes */
/** @typedef {{flags: number, name: string, descriptor: string, attributes: Attributes}} Member */

/**
 * A `catch`, or with no `className` a `finally`. It covers the offsets from `start` up to `end`.
 * @typedef {{start: number, end: number, target: number, className?: string}} Handler
 */

/**
 * @typedef {object} Code
 * @property {Uint8Array} bytecode
 * @property {Handler[]} handlers
 * @property {Map<number, number>} lines By the offset at which each starts.
 */

export const FLAG = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  interface: 0x200,
  abstract: 0x400,
  enum: 0x4000,
};
const MAGIC_AND_VERSION_BYTES = 8;

export class ClassFile {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const reader = new ByteReader(bytes, MAGIC_AND_VERSION_BYTES);
    this.pool = new ConstantPool(bytes, reader);
    this.flags = reader.u2();
    this.name = this.pool.className(reader.u2());
    this.superclassName = this.#classNameOrNone(reader.u2());
    this.interfaceNames = reader.list(() => this.pool.className(reader.u2()));
    this.fields = reader.list(() => this.#readMember(reader));
    this.methods = reader.list(() => this.#readMember(reader));
    this.attributes = this.#readAttributes(reader);
  }

  /** @param {number} index */
  #classNameOrNone(index) {
    return index === 0 ? undefined : this.pool.className(index);
  }

  /**
   * @param {ByteReader} reader
   * @returns {Member}
   */
  #readMember(reader) {
    return {
      flags: reader.u2(),
      name: this.pool.text(reader.u2()),
      descriptor: this.pool.text(reader.u2()),
      attributes: this.#readAttributes(reader),
    };
  }

  /**
   * @param {ByteReader} reader
   * @returns {Attributes}
   */
  #readAttributes(reader) {
    return new Map(reader.list(() => [this.pool.text(reader.u2()), reader.bytes(reader.i4())]));
  }

  /**
   * @param {Member} method
   * @returns {Code | undefined}
   */
  codeOf(method) {
    const reader = open(method.attributes, "Code");
    if (!reader) return undefined;
    reader.skip(4); // How many operands and locals it needs room for.
    const bytecode = reader.bytes(reader.i4());
    const handlers = reader.list(() => ({
      start: reader.u2(),
      end: reader.u2(),
      target: reader.u2(),
      className: this.#classNameOrNone(reader.u2()),
    }));
    const lines = open(this.#readAttributes(reader), "LineNumberTable");
    return { bytecode, handlers, lines: new Map(lines?.list(() => [lines.u2(), lines.u2()])) };
  }

  /** @param {Member} field */
  constantOf(field) {
    const reader = open(field.attributes, "ConstantValue");
    return reader && this.pool.constant(reader.u2());
  }

  sourceName() {
    const reader = open(this.attributes, "SourceFile");
    return reader && this.pool.text(reader.u2());
  }

  /**
   * The method that sets up an `invokedynamic`, and its arguments.
   * @param {number} callSite Its index in the pool.
   * @returns {{method: Handle, constants: Constant[]}}
   */
  bootstrapOf(callSite) {
    const reader = /** @type {ByteReader} */ (open(this.attributes, "BootstrapMethods"));
    const all = reader.list(() => [reader.u2(), ...reader.list(() => reader.u2())]);
    const [method, ...constants] = all[this.pool.bootstrapIndex(callSite)].map((at) =>
      this.pool.constant(at),
    );
    return { method: /** @type {Handle} */ (method.value), constants };
  }

  /** How the class was declared, if that was inside another. */
  asNested() {
    const reader = open(this.attributes, "InnerClasses");
    const all = reader?.list(() => ({
      index: reader.u2(),
      outerIndex: reader.u2(),
      nameIndex: reader.u2(),
      flags: reader.u2(),
    }));
    const own = all?.find((each) => this.pool.className(each.index) === this.name);
    if (!own) return undefined;
    const simpleName = own.nameIndex === 0 ? "" : this.pool.text(own.nameIndex);
    return { outerName: this.#classNameOrNone(own.outerIndex), simpleName, flags: own.flags };
  }
}

/**
 * @param {Attributes} attributes
 * @param {string} name
 */
function open(attributes, name) {
  const bytes = attributes.get(name);
  return bytes && new ByteReader(bytes);
}
