// Types as class files write them. `I` is int, `[I` is int[], and `Ljava/lang/String;` is String.
// A method of an int and a long that returns a boolean is `(IJ)Z`.

/**
 * A long is a `BigInt`, and every other primitive is a number. A boolean is 0 or 1.
 * @type {Record<string, {name: string, box: string, Array: new (length: number) => ArrayBufferView, bytes: number}>}
 */
export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", Array: Uint8Array, bytes: 1 },
  B: { name: "byte", box: "java/lang/Byte", Array: Int8Array, bytes: 1 },
  C: { name: "char", box: "java/lang/Character", Array: Uint16Array, bytes: 2 },
  S: { name: "short", box: "java/lang/Short", Array: Int16Array, bytes: 2 },
  I: { name: "int", box: "java/lang/Integer", Array: Int32Array, bytes: 4 },
  J: { name: "long", box: "java/lang/Long", Array: BigInt64Array, bytes: 8 },
  F: { name: "float", box: "java/lang/Float", Array: Float32Array, bytes: 4 },
  D: { name: "double", box: "java/lang/Double", Array: Float64Array, bytes: 8 },
};
export const VOID = "V";
export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

/** @param {string} type */
export const isPrimitive = (type) => type.length === 1;

/**
 * A long or a double takes two slots among a method's locals and operands.
 * @param {string} type
 */
export const isWide = (type) => type === "J" || type === "D";

/** @param {string} type */
export function zeroOf(type) {
  if (!isPrimitive(type)) return null;
  return type === "J" ? 0n : 0;
}

/**
 * @param {string} descriptor Of a method.
 * @returns {{parameters: string[], result: string}}
 */
export function signatureOf(descriptor) {
  const [parameters, result] = descriptor.slice(1).split(")");
  return { parameters: parameters.match(/\[*(?:L[^;]+;|.)/g) ?? [], result };
}

/**
 * An array's class is named by its descriptor.
 * @param {string} type Not a primitive.
 */
export const classNameOf = (type) => (type.startsWith("L") ? type.slice(1, -1) : type);

/** @param {string} className */
export const withDots = (className) => className.replaceAll("/", ".");

/**
 * As it is written in Java.
 * @param {string} type
 * @returns {string}
 */
export function spelled(type) {
  if (type.startsWith("[")) return `${spelled(type.slice(1))}[]`;
  return PRIMITIVES[type]?.name ?? withDots(classNameOf(type));
}
