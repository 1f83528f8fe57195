// Turns the name of a class into the one `JavaClass` of that name.

import { Unsupported } from "../errors.js";
import { ClassFile, FLAG } from "./class-file.js";
import { classNameOf, isPrimitive, PRIMITIVES, VOID, withDots } from "./descriptors.js";
import { JavaClass } from "./java-class.js";

/** @import { ClassFiles } from "../pack.js" */

const NOT_EXTENSIBLE = FLAG.public | FLAG.final | FLAG.abstract;
const INTERFACES_OF_ARRAYS = ["java/lang/Cloneable", "java/io/Serializable"];

/** Nothing changes a `ClassFile`, so a second JVM need not read it again. @type {WeakMap<Uint8Array, ClassFile>} */
const filesRead = new WeakMap();

export class Loader {
  #library;
  #program;
  /** @type {Map<string, JavaClass>} */
  #classes = new Map();
  /** By descriptor. @type {Map<string, JavaClass>} */
  primitives = new Map();

  /**
   * @param {ClassFiles} library
   * @param {ClassFiles} program
   */
  constructor(library, program) {
    this.#library = library;
    this.#program = program;
    for (const descriptor of [...Object.keys(PRIMITIVES), VOID]) {
      const name = PRIMITIVES[descriptor]?.name ?? "void";
      this.primitives.set(descriptor, new JavaClass({ name, descriptor, flags: NOT_EXTENSIBLE }));
    }
  }

  /**
   * If there is no such file, it returns an empty class. Code may then name that, and stops only if it uses a member.
   * @param {string} name
   * @returns {JavaClass}
   */
  load(name) {
    let loaded = this.#classes.get(name);
    if (!loaded) {
      loaded = name.startsWith("[") ? this.#defineArray(name) : this.#define(name);
      this.#classes.set(name, loaded);
    }
    return loaded;
  }

  /** @param {string} descriptor */
  loadType(descriptor) {
    return this.primitives.get(descriptor) ?? this.load(classNameOf(descriptor));
  }

  /** @param {JavaClass} element */
  arrayOf(element) {
    return this.load(`[${element.descriptor}`);
  }

  /** @param {{owner: string, name: string}} reference */
  field({ owner, name }) {
    const field = this.load(owner).findField(name);
    if (!field) throw new Unsupported(withDots(owner));
    return field;
  }

  /**
   * @param {string} owner
   * @param {string} key
   */
  method(owner, key) {
    const method = this.load(owner).findMethod(key);
    if (!method) throw new Unsupported(withDots(owner));
    return method;
  }

  /** @param {string} name */
  #define(name) {
    const bytes = this.#program.get(name) ?? this.#library.get(name);
    if (!bytes) return new JavaClass({ name, flags: NOT_EXTENSIBLE });
    const file = filesRead.get(bytes) ?? new ClassFile(bytes);
    filesRead.set(bytes, file);
    return new JavaClass({
      ...file,
      file,
      superclass: file.superclassName ? this.load(file.superclassName) : undefined,
      interfaces: file.interfaceNames.map((each) => this.load(each)),
      isInProgram: this.#program.has(name),
    });
  }

  /** @param {string} name */
  #defineArray(name) {
    const element = this.loadType(name.slice(1));
    const array = new JavaClass({
      name,
      descriptor: name,
      flags: NOT_EXTENSIBLE,
      superclass: this.load("java/lang/Object"),
      interfaces: INTERFACES_OF_ARRAYS.map((each) => this.load(each)),
      element,
    });
    // A String[] is also an Object[].
    if (!isPrimitive(element.descriptor)) {
      for (const type of element.supertypes) if (type !== element) array.supertypes.add(this.arrayOf(type));
    }
    return array;
  }
}
