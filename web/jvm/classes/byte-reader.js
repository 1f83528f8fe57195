// Reads the big-endian numbers of a class file. `u2` is two bytes with no sign, as in the JVM's specification.

export class ByteReader {
  #bytes;
  #view;

  /**
   * @param {Uint8Array} bytes
   * @param {number} offset
   */
  constructor(bytes, offset = 0) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.offset = offset;
  }

  /**
   * Returns the offset of what was passed over.
   * @param {number} count
   */
  skip(count) {
    this.offset += count;
    return this.offset - count;
  }

  u1() {
    return this.#view.getUint8(this.skip(1));
  }

  u2() {
    return this.#view.getUint16(this.skip(2));
  }

  i1() {
    return this.#view.getInt8(this.skip(1));
  }

  i2() {
    return this.#view.getInt16(this.skip(2));
  }

  i4() {
    return this.#view.getInt32(this.skip(4));
  }

  /** @param {number} count */
  bytes(count) {
    return this.#bytes.subarray(this.skip(count), this.offset);
  }

  /**
   * @template T
   * @param {() => T} readItem
   * @param {number} count Most lists start with it.
   */
  list(readItem, count = this.u2()) {
    const items = [];
    while (items.length < count) items.push(readItem());
    return items;
  }
}
