// Java's arithmetic in JavaScript's. An int wraps round by `| 0`, a long by `asIntN`, and a float is rounded
// after each step.

import { isWideLetter } from "./values.js";

/** @import { Translations } from "../writer.js" */

/** @typedef {(...operands: string[]) => string} Formula */

const int = (/** @type {string} */ code) => `(${code}) | 0`;
const long = (/** @type {string} */ code) => `BigInt.asIntN(64, ${code})`;
const float = (/** @type {string} */ code) => `Math.fround(${code})`;

/**
 * An engine computes in 64 bits, with no `BigInt` made on the way, only if the distance is written out.
 * @param {string} distance
 */
function longShift(distance) {
  const constant = /^\((\d+)\)$/.exec(distance);
  return constant ? `${Number(constant[1]) & 63}n` : `BigInt(${distance} & 63)`;
}

/** The two ways to compare differ in what they give for NaN. @type {Formula} */
const compareOrLess = (a, b) => `${a} > ${b} ? 1 : ${a} === ${b} ? 0 : -1`;
/** @type {Formula} */
const compareOrGreater = (a, b) => `${a} < ${b} ? -1 : ${a} === ${b} ? 0 : 1`;
/** A number that is too large becomes the nearest int, and NaN becomes 0. @type {Formula} */
const toInt = (a) => int(`Math.max(-(2 ** 31), Math.min(${a}, 2 ** 31 - 1))`);
/** @type {Formula} */
const toLong = (a) =>
  `${a} >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(${a}, -(2 ** 63))) || 0)`;

/**
 * A long becomes a float by way of a double, which would round it twice. So the bits that a double drops are
 * first gathered into one that it keeps.
 * @type {Formula}
 */
const withStickyBit = (a) => {
  const droppedBits = "0x7FFn";
  const isTooLongForADouble = `BigInt.asIntN(54, ${a}) !== ${a}`;
  const gathered = `(${a} & ~${droppedBits}) | 0x800n`;
  return `${isTooLongForADouble} && (${a} & ${droppedBits}) ? ${gathered} : ${a}`;
};

/** @type {Record<string, Formula>} */
const FORMULAS = {
  iadd: (a, b) => int(`${a} + ${b}`),
  isub: (a, b) => int(`${a} - ${b}`),
  imul: (a, b) => `Math.imul(${a}, ${b})`,
  idiv: (a, b) => int(`${a} / ${b}`),
  irem: (a, b) => int(`${a} % ${b}`),
  ineg: (a) => int(`-${a}`),
  ishl: (a, b) => `${a} << ${b}`,
  ishr: (a, b) => `${a} >> ${b}`,
  iushr: (a, b) => int(`${a} >>> ${b}`),
  iand: (a, b) => `${a} & ${b}`,
  ior: (a, b) => `${a} | ${b}`,
  ixor: (a, b) => `${a} ^ ${b}`,

  ladd: (a, b) => long(`${a} + ${b}`),
  lsub: (a, b) => long(`${a} - ${b}`),
  lmul: (a, b) => long(`${a} * ${b}`),
  ldiv: (a, b) => long(`${a} / ${b}`),
  lrem: (a, b) => long(`${a} % ${b}`),
  lneg: (a) => long(`-${a}`),
  lshl: (a, b) => long(`${a} << ${longShift(b)}`),
  lshr: (a, b) => long(`${a} >> ${longShift(b)}`),
  lushr: (a, b) => long(`BigInt.asUintN(64, ${a}) >> ${longShift(b)}`),
  land: (a, b) => long(`${a} & ${b}`),
  lor: (a, b) => long(`${a} | ${b}`),
  lxor: (a, b) => long(`${a} ^ ${b}`),

  fadd: (a, b) => float(`${a} + ${b}`),
  fsub: (a, b) => float(`${a} - ${b}`),
  fmul: (a, b) => float(`${a} * ${b}`),
  fdiv: (a, b) => float(`${a} / ${b}`),
  frem: (a, b) => `${a} % ${b}`,
  fneg: (a) => `-${a}`,

  dadd: (a, b) => `${a} + ${b}`,
  dsub: (a, b) => `${a} - ${b}`,
  dmul: (a, b) => `${a} * ${b}`,
  ddiv: (a, b) => `${a} / ${b}`,
  drem: (a, b) => `${a} % ${b}`,
  dneg: (a) => `-${a}`,

  i2b: (a) => `(${a} << 24) >> 24`,
  i2c: (a) => `${a} & 0xffff`,
  i2s: (a) => `(${a} << 16) >> 16`,
  i2l: (a) => `BigInt(${a})`,
  i2f: (a) => float(a),
  i2d: (a) => a,
  l2i: (a) => int(`Number(BigInt.asIntN(32, ${a}))`),
  l2f: (a) => float(`Number(${withStickyBit(a)})`),
  l2d: (a) => `Number(${a})`,
  f2i: toInt,
  f2l: toLong,
  f2d: (a) => a,
  d2i: toInt,
  d2l: toLong,
  d2f: (a) => float(a),

  lcmp: compareOrLess,
  fcmpl: compareOrLess,
  dcmpl: compareOrLess,
  fcmpg: compareOrGreater,
  dcmpg: compareOrGreater,
};

/**
 * A conversion ends with the letter of its result, a comparison gives an int, and the rest start with theirs.
 * @param {string} name
 */
function hasWideResult(name) {
  if (name.includes("cmp")) return false;
  return isWideLetter(name[1] === "2" ? name[2] : name[0]);
}

/** @type {Translations} */
export const ARITHMETIC = {};
for (const [name, formula] of Object.entries(FORMULAS)) {
  const refusesZero = /^[il](div|rem)$/.test(name);
  const operandCount = formula.length;
  ARITHMETIC[name] = (writer) => {
    const operands = writer.stack.popSeveral(operandCount).map((operand) => operand.code);
    if (refusesZero) writer.write(`if (!${operands[1]}) ${writer.exceptions()}.divisionByZero();`);
    writer.stack.pushResult(formula(...operands), hasWideResult(name));
  };
}
