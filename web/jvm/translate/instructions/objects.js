// Instructions on objects: `new`, fields, and tests of type.

import { isWide } from "../../classes/descriptors.js";

/** @import { Instruction } from "../decode.js" */
/** @import { Translations, Writer } from "../writer.js" */

/**
 * @param {Writer} writer
 * @param {Instruction} instruction
 */
export const classOf = (writer, { value }) => writer.jvm.classes.load(writer.pool.className(value));

/**
 * Pops the object, if the field has one, and returns the code that reads or assigns the field.
 * @param {Writer} writer
 * @param {Instruction} instruction
 */
function accessField(writer, instruction) {
  const field = writer.jvm.classes.field(writer.pool.reference(instruction.value));
  if (!field.isStatic) return `${writer.notNull(writer.stack.pop(), instruction)}.${field.property}`;
  writer.write(writer.initialize(field.owner));
  return `${writer.refer(field)}.value`;
}

/** @type {Translations[string]} */
function getField(writer, instruction) {
  const { descriptor } = writer.pool.nameAndType(instruction.value);
  writer.stack.pushResult(accessField(writer, instruction), isWide(descriptor));
}

/** @type {Translations[string]} */
function putField(writer, instruction) {
  const value = writer.stack.pop().code;
  writer.write(`${accessField(writer, instruction)} = ${value};`);
}

/** @type {Translations} */
export const OBJECTS = {
  getfield: getField,
  getstatic: getField,
  putfield: putField,
  putstatic: putField,

  new(writer, instruction) {
    const javaClass = classOf(writer, instruction);
    writer.write(writer.initialize(javaClass));
    writer.stack.pushResult(writer.newObject(javaClass));
  },

  checkcast(writer, instruction) {
    writer.write(writer.checkCast(writer.stack.peek().code, classOf(writer, instruction)));
  },

  instanceof(writer, instruction) {
    const object = writer.stack.pop().code;
    writer.stack.pushResult(
      `${object} !== null && ${writer.isInstance(object, classOf(writer, instruction))} ? 1 : 0`,
    );
  },

  // With one thread, a lock is always free.
  monitorenter: (writer, instruction) => writer.notNull(writer.stack.pop(), instruction),
  monitorexit: (writer) => writer.stack.pop(),
};
