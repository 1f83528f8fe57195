// The message of a `NullPointerException`, in the form that Java users know:
//
//   Cannot invoke "java.lang.Integer.intValue()" because the return value of "java.util.Map.get(Object)" is null

import { signatureOf, spelled, withDots } from "../classes/descriptors.js";

/** @import { Instruction } from "./decode.js" */
/** @import { Operand } from "./operand-stack.js" */
/** @import { Writer } from "./writer.js" */

/** By the first letter of an instruction. @type {Record<string, string>} */
const KINDS_OF_ARRAY = {
  a: "object",
  b: "byte/boolean",
  c: "char",
  d: "double",
  f: "float",
  i: "int",
  l: "long",
  s: "short",
};
const CALL = /^invoke(?!dynamic)/;

/**
 * @param {Writer} writer
 * @param {Operand} operand
 * @param {Instruction} instruction
 */
export function nullMessage(writer, operand, instruction) {
  const action = `Cannot ${actionOf(writer, instruction)}`;
  const origin = originOf(writer, operand);
  if (!origin) return action;
  const isResult = CALL.test(operand.source?.name ?? "");
  return `${action} because ${isResult ? "the return value of " : ""}"${origin}" is null`;
}

/**
 * @param {Writer} writer
 * @param {Instruction} instruction
 */
function actionOf(writer, { name, value }) {
  if (CALL.test(name)) return `invoke "${methodAt(writer, value)}"`;
  if (name === "getfield") return `read field "${writer.pool.reference(value).name}"`;
  if (name === "putfield") return `assign field "${writer.pool.reference(value).name}"`;
  if (name.endsWith("aload")) return `load from ${KINDS_OF_ARRAY[name[0]]} array`;
  if (name.endsWith("astore")) return `store to ${KINDS_OF_ARRAY[name[0]]} array`;
  if (name === "arraylength") return "read the array length";
  return name === "athrow" ? "throw exception" : "enter synchronized block";
}

/**
 * @param {Writer} writer
 * @param {Operand} operand
 * @returns {string | undefined}
 */
function originOf(writer, { source, inputs = [] }) {
  if (!source) return undefined;
  const { name, value } = source;
  const input = (/** @type {number} */ index) => originOf(writer, inputs[index]) ?? "...";

  if (CALL.test(name)) return methodAt(writer, value);
  if (name === "aconst_null") return "null";
  if (/^(iconst|.ipush)$/.test(name)) return String(value);
  if (/^[ai]load$/.test(name)) return value === 0 && !writer.method.isStatic ? "this" : `<local${value}>`;
  if (/^[ai]aload$/.test(name)) return `${input(1)}[${input(0)}]`;
  if (name !== "getfield" && name !== "getstatic") return undefined;
  const field = writer.pool.reference(value);
  const holder = name === "getfield" ? originOf(writer, inputs[0]) : withDots(field.owner);
  return holder ? `${holder}.${field.name}` : field.name;
}

/**
 * @param {Writer} writer
 * @param {number} index
 */
function methodAt(writer, index) {
  const { owner, name, descriptor } = writer.pool.reference(index);
  const parameters = signatureOf(descriptor).parameters.map(spelled).join(", ");
  return `${withDots(owner)}.${name}(${parameters})`.replace(/\bjava\.lang\.(?=Object\b|String\b)/g, "");
}
