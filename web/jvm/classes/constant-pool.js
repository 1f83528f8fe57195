// A class file's table of names and values, which all its other parts refer to by index.
// Most entries are never used, so each is decoded only when it is asked for.

import { Unsupported } from "../errors.js";

/** @import { ByteReader } from "./byte-reader.js" */

/** @typedef {{name: string, descriptor: string}} NameAndType */
/** @typedef {NameAndType & {owner: string}} Reference To a field or a method. */
/** @typedef {Reference & {kind: number}} Handle A reference, and how it is to be called. */

/**
 * @typedef {{kind: "number", value: number | bigint}
 *   | {kind: "class" | "string" | "descriptor", value: string}
 *   | {kind: "handle", value: Handle}} Constant
 */

const TAG = {
  text: 1,
  int: 3,
  float: 4,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  handle: 15,
  descriptor: 16,
};
/** The bytes that follow each tag, where they are not 4. A text has its own length. @type {Record<number, number>} */
const SIZES = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

export class ConstantPool {
  #view;
  /** Of each entry, just past its tag. */
  #offsets;
  /** @type {Map<number, string>} */
  #texts = new Map();

  /**
   * @param {Uint8Array} file
   * @param {ByteReader} reader It is at the start of the pool, and is left at its end.
   */
  constructor(file, reader) {
    this.#view = new DataView(file.buffer, file.byteOffset, file.length);
    this.#offsets = new Int32Array(reader.u2());
    for (let index = 1; index < this.#offsets.length; index++) {
      const tag = reader.u1();
      this.#offsets[index] = reader.offset;
      reader.skip(tag === TAG.text ? reader.u2() : (SIZES[tag] ?? 4));
      // These take two indexes.
      if (tag === TAG.long || tag === TAG.double) index++;
    }
  }

  /**
   * @param {number} index
   * @param {number} offset Within the entry.
   */
  #u2(index, offset = 0) {
    return this.#view.getUint16(this.#offsets[index] + offset);
  }

  /** @param {number} index */
  text(index) {
    let text = this.#texts.get(index);
    if (text === undefined) {
      text = decodeModifiedUtf8(this.#view, this.#offsets[index] + 2, this.#u2(index));
      this.#texts.set(index, text);
    }
    return text;
  }

  /** @param {number} index */
  className(index) {
    return this.text(this.#u2(index));
  }

  /**
   * @param {number} index Of a field, a method or a call site.
   * @returns {NameAndType}
   */
  nameAndType(index) {
    const pair = this.#u2(index, 2);
    return { name: this.text(this.#u2(pair)), descriptor: this.text(this.#u2(pair, 2)) };
  }

  /**
   * @param {number} index
   * @returns {Reference}
   */
  reference(index) {
    const { name, descriptor } = this.nameAndType(index);
    return { owner: this.className(this.#u2(index)), name, descriptor };
  }

  /**
   * Which of the class's bootstrap methods sets up a call site.
   * @param {number} index
   */
  bootstrapIndex(index) {
    return this.#u2(index);
  }

  /**
   * @param {number} index
   * @returns {Constant}
   */
  constant(index) {
    const [view, offset] = [this.#view, this.#offsets[index]];
    switch (view.getUint8(offset - 1)) {
      case TAG.int:
        return { kind: "number", value: view.getInt32(offset) };
      case TAG.float:
        return { kind: "number", value: view.getFloat32(offset) };
      case TAG.long:
        return { kind: "number", value: view.getBigInt64(offset) };
      case TAG.double:
        return { kind: "number", value: view.getFloat64(offset) };
      case TAG.class:
        return { kind: "class", value: this.className(index) };
      case TAG.string:
        return { kind: "string", value: this.text(this.#u2(index)) };
      case TAG.descriptor:
        return { kind: "descriptor", value: this.text(this.#u2(index)) };
      case TAG.handle:
        return {
          kind: "handle",
          value: { kind: view.getUint8(offset), ...this.reference(this.#u2(index, 1)) },
        };
      default:
        throw new Unsupported("a constant that is computed as the program runs");
    }
  }
}

/**
 * Class files write each UTF-16 unit by itself, even half of a pair, so `TextDecoder` would refuse some.
 * @param {DataView} view
 * @param {number} start
 * @param {number} length
 */
function decodeModifiedUtf8(view, start, length) {
  const units = [];
  let at = start;
  const nextSixBits = () => view.getUint8(at++) & 0x3f;
  while (at < start + length) {
    const first = view.getUint8(at++);
    if (first < 0x80) units.push(first);
    else if (first < 0xe0) units.push(((first & 0x1f) << 6) | nextSixBits());
    else units.push(((first & 0x0f) << 12) | (nextSixBits() << 6) | nextSixBits());
  }
  return String.fromCharCode(...units);
}
