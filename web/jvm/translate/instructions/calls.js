// The instructions that call a method.

import { linkCallSite } from "../../call-sites/link.js";
import { isWide, signatureOf, VOID } from "../../classes/descriptors.js";

/** @import { Method } from "../../classes/members.js" */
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

/**
 * @param {Writer} writer
 * @param {Method} method
 * @param {string[]} values
 * @param {boolean} isExact Whether overrides are passed over, as by `super.toString()`.
 */
function callOf(writer, method, values, isExact) {
  if (writer.isGenerator && method.owner.isInProgram) {
    // `CallStack` makes the call, and resumes us with its result.
    const name = writer.refer(method);
    const target = isExact || !method.canBeOverridden ? name : `${values[0]}.javaClass.findOverride(${name})`;
    return `(yield { method: ${target}, values: [${values}] })`;
  }
  return isExact ? writer.callExactly(method, values) : writer.call(method, values);
}

/** @type {Translations[string]} */
function invoke(writer, instruction) {
  const { owner, name, descriptor } = writer.pool.reference(instruction.value);
  const method = writer.jvm.classes.method(owner, name + descriptor);
  const { parameters, result } = signatureOf(descriptor);

  const values = writer.stack.popSeveral(parameters.length).map((operand) => operand.code);
  if (method.isStatic) writer.write(writer.initialize(method.owner));
  else values.unshift(writer.notNull(writer.stack.pop(), instruction));
  writeCall(writer, callOf(writer, method, values, instruction.name === "invokespecial"), result);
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
