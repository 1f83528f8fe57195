// Instructions on arrays. One of primitives is a typed array, which cuts each value to size by itself.

import { classOf } from "./objects.js";
import { forEachType, isWideLetter } from "./values.js";

/** @import { JavaClass } from "../../classes/java-class.js" */
/** @import { Instruction } from "../decode.js" */
/** @import { Translations, Writer } from "../writer.js" */

/** By the operand of `newarray`. @type {Record<number, string>} */
const PRIMITIVE_ARRAYS = { 4: "[Z", 5: "[C", 6: "[F", 7: "[D", 8: "[B", 9: "[S", 10: "[I", 11: "[J" };

/**
 * Pops an array and an index, and checks both.
 * @param {Writer} writer
 * @param {Instruction} instruction
 */
function popElement(writer, instruction) {
  const index = writer.stack.pop().code;
  const array = writer.notNull(writer.stack.pop(), instruction);
  // Without its sign, a negative index is a huge one.
  writer.write(
    `if (${index} >>> 0 >= ${array}.length) ${writer.exceptions()}.outOfBounds(${index}, ${array}.length);`,
  );
  return { array, index };
}

/** @type {Translations[string]} */
function load(writer, instruction) {
  const { array, index } = popElement(writer, instruction);
  writer.stack.pushResult(`${array}[${index}]`, isWideLetter(instruction.name[0]));
}

/** @type {Translations[string]} */
function store(writer, instruction) {
  const value = writer.stack.pop().code;
  const { array, index } = popElement(writer, instruction);
  if (instruction.name === "aastore") {
    const fits = `${value} === null || ${value}.javaClass.supertypes.has(${array}.javaClass.element)`;
    writer.write(`if (!(${fits})) ${writer.exceptions()}.wrongElement(${value});`);
  }
  writer.write(`${array}[${index}] = ${value};`);
}

/**
 * @param {Writer} writer
 * @param {JavaClass} arrayClass
 */
function newArray(writer, arrayClass) {
  const length = writer.stack.pop().code;
  writer.stack.pushResult(
    `${writer.refer(writer.jvm.heap)}.newArray(${writer.refer(arrayClass)}, ${length})`,
  );
}

/** @type {Translations} */
export const ARRAYS = {
  ...forEachType("ilfdabcs", "aload", load),
  ...forEachType("ilfdabcs", "astore", store),
  arraylength: (writer, instruction) =>
    writer.stack.pushResult(`${writer.notNull(writer.stack.pop(), instruction)}.length`),

  newarray: (writer, { value }) => newArray(writer, writer.jvm.classes.load(PRIMITIVE_ARRAYS[value])),
  anewarray: (writer, instruction) =>
    newArray(writer, writer.jvm.classes.arrayOf(classOf(writer, instruction))),

  multianewarray(writer, instruction) {
    const lengths = writer.stack.popSeveral(instruction.count).map((operand) => operand.code);
    const arrayClass = writer.refer(classOf(writer, instruction));
    writer.stack.pushResult(`${writer.refer(writer.jvm.heap)}.newTable(${arrayClass}, [${lengths}])`);
  },
};
