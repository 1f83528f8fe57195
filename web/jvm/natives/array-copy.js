// `System.arraycopy`, which throws where OpenJDK's does.

import { isPrimitive, spelled } from "../classes/descriptors.js";

/** @import { JavaClass } from "../classes/java-class.js" */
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
    const bounds = `out of bounds for ${kindOf(array)}[${array.length}]`;
    let fault = `last ${role} index ${start + count} ${bounds}`;
    if (count < 0) fault = `length ${count} is negative`;
    if (start < 0) fault = `${role} index ${start} ${bounds}`;
    exceptions.raise("ArrayIndexOutOfBoundsException", `arraycopy: ${fault}`);
  }

  /**
   * @param {JavaObject} source
   * @param {JavaClass} wanted
   */
  function refuseElement(source, wanted) {
    const [from, to] = [source.javaClass, wanted].map((type) => spelled(type.descriptor));
    const fault = `can not cast one of the elements of ${from} to the type of the destination array, ${to}`;
    exceptions.raise("ArrayStoreException", `arraycopy: element type mismatch: ${fault}`);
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
      const fault = `can not copy ${kindOf(source)}[] into ${kindOf(destination)}[]`;
      return exceptions.raise("ArrayStoreException", `arraycopy: type mismatch: ${fault}`);
    }
    checkRange("source", source, from, count);
    checkRange("destination", destination, to, count);

    if (source === destination) {
      shift(source, from, to, count);
    } else if (!Array.isArray(source)) {
      copyPrimitives(source, from, destination, to, count);
    } else {
      const allFit = given.supertypes.has(wanted);
      for (let index = 0; index < count; index++) {
        const element = source[from + index];
        if (!allFit && element?.javaClass.supertypes.has(wanted) === false) refuseElement(source, wanted);
        destination[to + index] = element;
      }
    }
  }

  return { "java/lang/System": { arraycopy } };
}

/**
 * On an `Array`, `copyWithin` takes some 30 times as long as a loop.
 * @param {JavaObject} array
 * @param {number} from
 * @param {number} to
 * @param {number} count
 */
function shift(array, from, to, count) {
  if (!Array.isArray(array)) array.copyWithin(to, from, from + count);
  else if (to < from) for (let index = 0; index < count; index++) array[to + index] = array[from + index];
  else for (let index = count - 1; index >= 0; index--) array[to + index] = array[from + index];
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

/** @param {JavaObject} array */
function kindOf({ javaClass: { element } }) {
  return element && isPrimitive(element.descriptor) ? element.name : "object array";
}
