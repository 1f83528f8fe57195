// Virtual calls are JavaScript's own: `list.size()` becomes `list.size$12(list)`.
//
// The prototype of a class starts with a *finder* under each such name. On its first call a finder looks up the
// overriding method, and puts that in its own place.

import { asIdentifier } from "./classes/members.js";

/** @import { JavaClass } from "./classes/java-class.js" */
/** @import { Method } from "./classes/members.js" */
/** @import { Jvm } from "./jvm.js" */
/** @import { Implementation } from "./types.js" */

export class Dispatch {
  #jvm;
  /** Methods that override each other share one. @type {Map<string, {property: string, finder: Implementation}>} */
  #slots = new Map();

  /** @param {Jvm} jvm */
  constructor(jvm) {
    this.#jvm = jvm;
  }

  /** @param {Method} method */
  propertyOf(method) {
    return this.#slotOf(method).property;
  }

  /**
   * @param {Record<string, unknown>} prototype
   * @param {JavaClass} javaClass
   */
  addFinders(prototype, javaClass) {
    for (const type of javaClass.supertypes) {
      for (const method of type.methods.values()) {
        if (!method.canBeOverridden) continue;
        const { property, finder } = this.#slotOf(method);
        prototype[property] = finder;
      }
    }
  }

  /** @param {Method} method */
  #slotOf(method) {
    const key = method.isPackagePrivate ? `${method.owner.packageName}.${method.key}` : method.key;
    let slot = this.#slots.get(key);
    if (!slot) {
      const property = `${asIdentifier(method.member.name)}$${this.#slots.size}`;
      /** @type {Implementation} */
      const finder = (object, ...values) => {
        const found = this.#jvm.link(object.javaClass.findOverride(method));
        Object.getPrototypeOf(object)[property] = found;
        return found(object, ...values);
      };
      slot = { property, finder };
      this.#slots.set(key, slot);
    }
    return slot;
  }
}
