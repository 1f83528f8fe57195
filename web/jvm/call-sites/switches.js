// A `switch` with patterns asks which of its labels is the first to match, from a given one on.

/** @import { Constant } from "../classes/constant-pool.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation, JavaObject } from "../types.js" */
/** @import { CallSite } from "./link.js" */

const FOR_NULL = -1;

/**
 * @param {Jvm} jvm
 * @param {CallSite} site
 * @returns {Implementation}
 */
export function linkSwitch(jvm, { name, constants: labels }) {
  /**
   * @param {JavaObject} object
   * @param {Constant} label
   */
  function matches(object, { kind, value }) {
    if (kind === "class") return object.javaClass.supertypes.has(jvm.classes.load(value));
    if (kind === "number") return object._value === value;
    return jvm.strings.fromJava(name === "enumSwitch" ? object._name : object) === value;
  }

  return (object, first) => {
    if (object === null) return FOR_NULL;
    let index = first;
    while (index < labels.length && !matches(object, labels[index])) index++;
    return index;
  };
}
