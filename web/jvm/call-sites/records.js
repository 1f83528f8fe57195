// The `toString`, `hashCode` and `equals` that a record gets by itself.

import { OBJECT, PRIMITIVES } from "../classes/descriptors.js";
import { Expressions } from "../translate/expressions.js";

/** @import { Field } from "../classes/members.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation } from "../types.js" */
/** @import { CallSite } from "./link.js" */

/**
 * @param {Jvm} jvm
 * @param {CallSite} site
 * @returns {Implementation}
 */
export function linkRecordMethod(jvm, { owner, name }) {
  const fields = owner.instanceFields;
  if (name === "toString") {
    return (record) => {
      const parts = fields.map(
        ({ member, property }) => `${member.name}=${jvm.strings.textOf(record[property], member.descriptor)}`,
      );
      return jvm.strings.toJava(`${owner.simpleName}[${parts.join(", ")}]`);
    };
  }

  // The other two are written out, since a record is often the key of a map.
  const code = new Expressions(jvm);
  if (name === "hashCode") {
    const steps = fields.map((field) => `hash = (Math.imul(hash, 31) + ${hashOf(code, field)}) | 0;`);
    return code.evaluate(`(record) => { let hash = 0; ${steps.join("")} return hash; }`);
  }
  const tests = [
    "other !== null",
    code.isInstance("other", owner),
    ...fields.map((field) => isEqual(code, field)),
  ];
  return code.evaluate(`(record, other) => ${tests.join(" && ")} ? 1 : 0`);
}

/**
 * @param {Expressions} code
 * @param {Field} field
 */
function hashOf(code, { member: { descriptor }, property }) {
  const box = PRIMITIVES[descriptor]?.box;
  const values = [`record.${property}`];
  if (box) return code.callLibrary(box, `hashCode(${descriptor})I`, values);
  return code.callLibrary("java/util/Objects", `hashCode(${OBJECT})I`, values);
}

/**
 * @param {Expressions} code
 * @param {Field} field
 */
function isEqual(code, { member: { descriptor }, property }) {
  const box = PRIMITIVES[descriptor]?.box;
  const values = [`record.${property}`, `other.${property}`];
  if (box) return `${code.callLibrary(box, `compare(${descriptor}${descriptor})I`, values)} === 0`;
  return code.callLibrary("java/util/Objects", `equals(${OBJECT}${OBJECT})Z`, values);
}
