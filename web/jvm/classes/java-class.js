// A loaded class, interface, array type or primitive type, and how its members are found.

import { FLAG } from "./class-file.js";
import { Field, Method } from "./members.js";

/** @import { ClassFile, Member } from "./class-file.js" */
/** @import { JavaObject } from "../types.js" */

/**
 * @typedef {object} Declaration
 * @property {string} name As in `java/util/Map$Entry`, `[I` or `int`.
 * @property {string} [descriptor] Unless it is that of an ordinary class.
 * @property {number} flags
 * @property {JavaClass} [superclass]
 * @property {JavaClass[]} [interfaces]
 * @property {Member[]} [fields]
 * @property {Member[]} [methods]
 * @property {JavaClass} [element] Of an array.
 * @property {ClassFile} [file]
 * @property {boolean} [isInProgram] And not in the library.
 */

export class JavaClass {
  /** Whether its static initialiser has been started. */
  isInitialized = false;
  /** Whether that has thrown. The class cannot be used then. */
  isBroken = false;
  /** Makes its objects. `Heap` sets it before the first. @type {(new (length?: number) => JavaObject) | undefined} */
  Instance = undefined;
  /** Its `java.lang.Class`, once that has been asked for. @type {JavaObject | undefined} */
  mirror = undefined;
  /** Every type that its objects have, including itself. @type {Set<JavaClass>} */
  supertypes = new Set([this]);

  /** @param {Declaration} declaration */
  constructor({
    name,
    descriptor,
    flags,
    superclass,
    interfaces,
    fields,
    methods,
    element,
    file,
    isInProgram,
  }) {
    this.name = name;
    this.descriptor = descriptor ?? `L${name};`;
    this.flags = flags;
    this.superclass = superclass;
    this.interfaces = interfaces ?? [];
    this.element = element;
    this.file = file;
    this.isInProgram = isInProgram ?? false;
    for (const parent of [superclass, ...this.interfaces]) {
      parent?.supertypes.forEach((type) => this.supertypes.add(type));
    }

    /** @type {Field[]} */
    this.fields = (fields ?? []).map((member) => new Field(this, member));
    /** Inherited ones too. @type {Field[]} */
    this.instanceFields = [
      ...(superclass?.instanceFields ?? []),
      ...this.fields.filter((field) => !field.isStatic),
    ];
    /** By their keys. @type {Map<string, Method>} */
    this.methods = new Map();
    for (const member of methods ?? []) {
      const method = new Method(this, member);
      this.methods.set(method.key, method);
    }
  }

  get isInterface() {
    return (this.flags & FLAG.interface) !== 0;
  }

  get packageName() {
    return this.name.slice(0, this.name.lastIndexOf("/") + 1);
  }

  /** @returns {string} */
  get simpleName() {
    if (this.element) return `${this.element.simpleName}[]`;
    return this.file?.asNested()?.simpleName ?? this.name.slice(this.packageName.length);
  }

  /** Its superclass, and those of its interfaces that have a default method. */
  initializedFirst() {
    if (this.isInterface || !this.superclass) return [];
    const isDefault = (/** @type {Method} */ method) => !method.hasAny(FLAG.abstract | FLAG.static);
    const interfaces = [...this.supertypes].filter((type) => type.isInterface);
    return [this.superclass, ...interfaces.filter((type) => [...type.methods.values()].some(isDefault))];
  }

  /**
   * @param {string} name
   * @returns {Field | undefined}
   */
  findField(name) {
    let field = this.fields.find((each) => each.member.name === name);
    for (const parent of [...this.interfaces, this.superclass]) field ??= parent?.findField(name);
    return field;
  }

  /**
   * The nearest method in the line of superclasses, or else the most specific one of an interface.
   * @param {string} key
   * @param {(method: Method) => boolean} isWanted
   * @returns {Method | undefined}
   */
  findMethod(key, isWanted = () => true) {
    for (let type = /** @type {JavaClass | undefined} */ (this); type; type = type.superclass) {
      const method = type.methods.get(key);
      if (method && isWanted(method)) return method;
    }
    return this.#findInInterfaces(key);
  }

  /** @param {string} key */
  #findInInterfaces(key) {
    /** @type {Method[]} */
    const inherited = [];
    for (const type of this.supertypes) {
      const method = type.methods.get(key);
      if (type.isInterface && method?.isVirtual) inherited.push(method);
    }
    const mostSpecific = inherited.filter((method) =>
      inherited.every((other) => other === method || !other.owner.supertypes.has(method.owner)),
    );
    return mostSpecific.find((method) => !method.hasAny(FLAG.abstract)) ?? mostSpecific[0];
  }

  /**
   * What runs when a virtual method is called on an object of this class.
   * @param {Method} called
   */
  findOverride(called) {
    const overrides = (/** @type {Method} */ method) =>
      method.isVirtual && (!called.isPackagePrivate || method.owner.packageName === called.owner.packageName);
    return this.findMethod(called.key, overrides) ?? called;
  }
}
