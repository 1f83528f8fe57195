// `System.arraycopy`, with the exceptions of OpenJDK's.

import { isPrimitive } from "../classes/descriptors.js";

/** @import { Jvm } from "../jvm.js" */
/** @import { JavaObject, Natives } from "../types.js" */

/** For fewer elements, making a view of them takes longer than a loop. */
const FEWEST_COPIED_AT_ONCE = 64;

/**
 * @param {Jvm} jvm
 * @returns {Natives}
 */
export function arrayCopyNatives({ exceptions }) {
  /**
   * @param {"source" | "destination"} role
   * @param {JavaObject} array
   * @param {number} start
   * @param {number} count
   */
  function checkRange(role, array, start, count) {
    if (start >= 0 && count >= 0 && start + count <= array.length) return;
    const element = array.javaClass.element;
    const type = element && isPrimitive(element.descriptor) ? element.name : "object array";
    const bounds = `out of bounds for ${type}[${array.length}]`;
    let fault = `last ${role} index ${start + count} ${bounds}`;
    if (count < 0) fault = `length ${count} is negative`;
    if (start < 0) fault = `${role} index ${start} ${bounds}`;
    exceptions.raise("ArrayIndexOutOfBoundsException", `arraycopy: ${fault}`);
  }

  /**
   * @param {JavaObject | null} source
   * @param {number} from
   * @param {JavaObject | null} destination
   * @param {number} to
   * @param {number} count
   */
  function arraycopy(source, from, destination, to, count) {
    if (source === null || destination === null) return exceptions.nullPointer();
    const [given, wanted] = [source.javaClass.element, destination.javaClass.element];
    if (!given || !wanted || (given !== wanted && !(Array.isArray(source) && Array.isArray(destination)))) {
      return exceptions.raise("ArrayStoreException", "arraycopy: type mismatch");
    }
    checkRange("source", source, from, count);
    checkRange("destination", destination, to, count);

    if (source === destination) {
      source.copyWithin(to, from, from + count);
    } else if (!Array.isArray(source)) {
      copyPrimitives(source, from, destination, to, count);
    } else {
      const allFit = given.supertypes.has(wanted);
      for (let index = 0; index < count; index++) {
        const element = source[from + index];
        if (!allFit && element?.javaClass.supertypes.has(wanted) === false) exceptions.wrongElement(element);
        destination[to + index] = element;
      }
    }
  }

  return { "java/lang/System": { arraycopy } };
}

/**
 * @param {JavaObject} source
 * @param {number} from
 * @param {JavaObject} destination
 * @param {number} to
 * @param {number} count
 */
function copyPrimitives(source, from, destination, to, count) {
  if (count >= FEWEST_COPIED_AT_ONCE) destination.set(source.subarray(from, from + count), to);
  else for (let index = 0; index < count; index++) destination[to + index] = source[from + index];
}
