// The fields and methods of a loaded class.

import { FLAG } from "./class-file.js";
import { zeroOf } from "./descriptors.js";

/** @import { Member } from "./class-file.js" */
/** @import { JavaClass } from "./java-class.js" */
/** @import { Implementation, Value } from "../types.js" */

/**
 * A Java name as part of a JavaScript one. Different names stay different. None ends in `$`, with or
 * without a number after it, so `Field` and `Dispatch` can add such an ending to tell two of one name apart.
 * @param {string} name
 */
export const asIdentifier = (name) => name.replace(/\W/g, (sign) => `$${sign.charCodeAt(0)}_`);

export class Field {
  /**
   * @param {JavaClass} owner
   * @param {Member} member
   */
  constructor(owner, member) {
    this.owner = owner;
    this.member = member;
    this.isStatic = (member.flags & FLAG.static) !== 0;
    /** A static field holds its own value. @type {Value} */
    this.value = zeroOf(member.descriptor);
    /** Any other is this property of an object: `_size` for `size`, and `_size$` if it hides another `size`. */
    this.property = `_${asIdentifier(member.name)}`;
    while (owner.superclass?.instanceFields.some((field) => field.property === this.property)) {
      this.property += "$";
    }
  }
}

export class Method {
  /** Set when the method is first called. @type {Implementation | undefined} */
  implementation = undefined;
  /** The same as a generator, for deep recursion: see `CallStack`. @type {Implementation | undefined} */
  generator = undefined;

  /**
   * @param {JavaClass} owner
   * @param {Member} member
   */
  constructor(owner, member) {
    this.owner = owner;
    this.member = member;
    /** What an overriding method has in common with it, as in `equals(Ljava/lang/Object;)Z`. */
    this.key = member.name + member.descriptor;
  }

  /** @param {number} flags */
  hasAny(flags) {
    return (this.member.flags & flags) !== 0;
  }

  get isStatic() {
    return this.hasAny(FLAG.static);
  }

  get isVirtual() {
    return !this.hasAny(FLAG.static | FLAG.private) && this.member.name !== "<init>";
  }

  get canBeOverridden() {
    return this.isVirtual && !this.hasAny(FLAG.final) && (this.owner.flags & FLAG.final) === 0;
  }

  /** Only a method of its own package overrides such a one. */
  get isPackagePrivate() {
    return !this.hasAny(FLAG.public | FLAG.protected | FLAG.private);
  }
}
