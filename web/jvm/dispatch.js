// Virtual calls are JavaScript's own: `list.size()` becomes `list.size$12(list)`.
//
// The prototype of a class starts with a *resolver* under each such name. On its first call that looks up the
// overriding method, and puts that in its own place.

import { asIdentifier } from "./classes/members.js";

/** @import { JavaClass } from "./classes/java-class.js" */
/** @import { Method } from "./classes/members.js" */
/** @import { Jvm } from "./jvm.js" */
/** @import { Implementation } from "./types.js" */

export class Dispatch {
  #jvm;
  /** Methods that override each other share one. @type {Map<string, {property: string, resolver: Implementation}>} */
  #entries = new Map();

  /** @param {Jvm} jvm */
  constructor(jvm) {
    this.#jvm = jvm;
  }

  /** @param {Method} method */
  propertyOf(method) {
    return this.#entryOf(method).property;
  }

  /**
   * @param {Record<string, unknown>} prototype
   * @param {JavaClass} javaClass
   */
  addResolvers(prototype, javaClass) {
    for (const type of javaClass.supertypes) {
      for (const method of type.methods.values()) {
        if (!method.canBeOverridden) continue;
        const { property, resolver } = this.#entryOf(method);
        prototype[property] = resolver;
      }
    }
  }

  /** @param {Method} method Any of those that share the entry. */
  #entryOf(method) {
    const key = method.isPackagePrivate ? `${method.owner.packageName}.${method.key}` : method.key;
    let entry = this.#entries.get(key);
    if (!entry) {
      const property = `${asIdentifier(method.member.name)}$${this.#entries.size}`;
      /** @type {Implementation} */
      const resolver = (object, ...values) => {
        const found = this.#jvm.link(object.javaClass.findOverride(method));
        Object.getPrototypeOf(object)[property] = found;
        return found(object, ...values);
      };
      entry = { property, resolver };
      this.#entries.set(key, entry);
    }
    return entry;
  }
}
