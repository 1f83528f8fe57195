// The instructions that call a method.

import { linkCallSite } from "../../call-sites/link.js";
import { isWide, signatureOf, VOID } from "../../classes/descriptors.js";

/** @import { Translations, Writer } from "../writer.js" */

/**
 * @param {Writer} writer
 * @param {string} call
 * @param {string} result Its type.
 */
function writeCall(writer, call, result) {
  if (result === VOID) writer.write(`${call};`);
  else writer.stack.pushResult(call, isWide(result));
}

/** @type {Translations[string]} */
function invoke(writer, instruction) {
  const { owner, name, descriptor } = writer.pool.reference(instruction.value);
  const method = writer.jvm.classes.method(owner, name + descriptor);
  const { parameters, result } = signatureOf(descriptor);

  const values = writer.stack.popSeveral(parameters.length).map((operand) => operand.code);
  if (method.isStatic) writer.write(writer.initialize(method.owner));
  else values.unshift(writer.notNull(writer.stack.pop(), instruction));
  writeCall(writer, writer.call(method, values, { isExact: instruction.name === "invokespecial" }), result);
}

/** @type {Translations} */
export const CALLS = {
  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,

  invokedynamic(writer, { value }) {
    const { jvm, method } = writer;
    const { parameters, result } = signatureOf(writer.pool.nameAndType(value).descriptor);
    const values = writer.stack.popSeveral(parameters.length).map((operand) => operand.code);
    const site = writer.refer({ target: undefined, link: () => linkCallSite(jvm, method.owner, value) });
    writeCall(writer, `(${site}.target ??= ${site}.link())(${values})`, result);
  },
};
