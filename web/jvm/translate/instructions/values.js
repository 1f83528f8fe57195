// Instructions that only move values: constants, locals, and the rearranging of operands.

/** @import { Translations, Writer } from "../writer.js" */

/**
 * The first letter of many instructions is their type, and `l` and `d` stand for long and double.
 * @param {string} letter
 */
export const isWideLetter = (letter) => letter === "l" || letter === "d";

/**
 * The same translation for each of several types.
 * @param {string} letters
 * @param {string} rest Of the name.
 * @param {Translations[string]} translation
 * @returns {Translations}
 */
export function forEachType(letters, rest, translation) {
  return Object.fromEntries([...letters].map((letter) => [letter + rest, translation]));
}

/** @type {Translations[string]} */
function pushNumber(writer, { name, value }) {
  writer.stack.push(writer.refer(name === "lconst" ? BigInt(value) : value), isWideLetter(name[0]));
}

/** @type {Translations[string]} */
function pushFromPool(writer, { name, value }) {
  writer.stack.push(writer.refer(writer.jvm.valueOf(writer.pool.constant(value))), name === "ldc2_w");
}

/**
 * @param {Writer} writer
 * @param {number} slot
 * @param {string} expression
 */
function assign(writer, slot, expression) {
  writer.stack.saveReadersOf(`l${slot}`);
  writer.locals.add(`l${slot}`);
  writer.write(`l${slot} = ${expression};`);
}

/**
 * @param {Writer} writer
 * @param {number} slots How much of the top to copy.
 * @param {number} passedSlots How far below the top the copy goes.
 */
function duplicate({ stack }, slots, passedSlots) {
  const top = stack.popSlots(slots);
  if (passedSlots === 0) stack.pushBack([...top, ...top]);
  else stack.pushRearranged([...top, ...stack.popSlots(passedSlots), ...top]);
}

/** @type {Translations} */
export const VALUES = {
  nop: () => {},
  aconst_null: (writer) => writer.stack.push("null"),
  ...forEachType("ilfd", "const", pushNumber),
  bipush: pushNumber,
  sipush: pushNumber,
  ldc: pushFromPool,
  ldc_w: pushFromPool,
  ldc2_w: pushFromPool,

  ...forEachType("ilfda", "load", (writer, { name, value }) =>
    writer.stack.push(`l${value}`, isWideLetter(name[0])),
  ),
  ...forEachType("ilfda", "store", (writer, { value }) => assign(writer, value, writer.stack.pop().code)),
  iinc: (writer, { value, count }) => assign(writer, value, `(l${value} + ${count}) | 0`),

  pop: (writer) => writer.stack.popSlots(1),
  pop2: (writer) => writer.stack.popSlots(2),
  dup: (writer) => duplicate(writer, 1, 0),
  dup_x1: (writer) => duplicate(writer, 1, 1),
  dup_x2: (writer) => duplicate(writer, 1, 2),
  dup2: (writer) => duplicate(writer, 2, 0),
  dup2_x1: (writer) => duplicate(writer, 2, 1),
  dup2_x2: (writer) => duplicate(writer, 2, 2),
  swap: ({ stack }) => stack.pushRearranged([stack.pop(), stack.pop()]),
};
