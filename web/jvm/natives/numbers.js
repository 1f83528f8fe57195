// The bits of numbers, and the digits that they are printed with.

import { doNothing } from "./common.js";

/** @import { Implementation, Natives, Value } from "../types.js" */

/** Java's names for the types, and those of a `DataView`. */
const VIEWED_TYPES = {
  Char: "Uint16",
  Short: "Int16",
  UnsignedShort: "Uint16",
  Int: "Int32",
  Long: "BigInt64",
  Float: "Float32",
  Double: "Float64",
};

/** @returns {Natives} */
export function numberNatives() {
  // These would be looked up for the locale, which is always English.
  const symbols = {
    getZero: () => "0".charCodeAt(0),
    getDecimalSeparator: () => ".".charCodeAt(0),
    getGroupingSeparator: () => ",".charCodeAt(0),
  };
  return {
    "java/lang/Float": {
      floatToRawIntBits: reinterpret(Float32Array, Int32Array),
      intBitsToFloat: reinterpret(Int32Array, Float32Array),
    },
    "java/lang/Double": {
      doubleToRawLongBits: reinterpret(Float64Array, BigInt64Array),
      longBitsToDouble: reinterpret(BigInt64Array, Float64Array),
    },
    // The library computes these with longs, which are slow here. JavaScript's give exactly the same results.
    "java/lang/StrictMath": { sqrt: Math.sqrt, floor: Math.floor, ceil: Math.ceil },
    "java/util/Formatter": symbols,
    "java/util/Formatter$FormatSpecifier": symbols,
    "jdk/internal/util/ByteArray": byteArrayMethods(),
  };
}

/**
 * @param {new (buffer: ArrayBuffer) => Record<number, Value>} From
 * @param {new (buffer: ArrayBuffer) => Record<number, Value>} To
 * @returns {Implementation}
 */
function reinterpret(From, To) {
  const bits = new ArrayBuffer(8);
  const [from, to] = [new From(bits), new To(bits)];
  return (value) => {
    from[0] = value;
    return to[0];
  };
}

/** `DataInputStream` and its like read numbers from bytes with these, which would use a `VarHandle`. */
function byteArrayMethods() {
  /** @type {(bytes: Int8Array) => Value} */
  const viewOf = (bytes) => new DataView(bytes.buffer);
  /** @type {Record<string, Implementation>} */
  const methods = { "<clinit>": doNothing };
  for (const [type, viewed] of Object.entries(VIEWED_TYPES)) {
    methods[`get${type}`] = (bytes, offset) => viewOf(bytes)[`get${viewed}`](offset);
    methods[`set${type}`] = (bytes, offset, value) => viewOf(bytes)[`set${viewed}`](offset, value);
  }
  return methods;
}
