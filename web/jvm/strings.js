// Between JavaScript's strings and Java's. A `String` has a byte for each character if all are Latin-1, else two.

import { isPrimitive, OBJECT, STRING } from "./classes/descriptors.js";

/** @import { Jvm } from "./jvm.js" */
/** @import { JavaObject, Value } from "./types.js" */

const LATIN_1 = 0;
const UTF_16 = 1;
const BEYOND_LATIN_1 = /[\u0100-\uffff]/;
/** Both languages write these alike. */
const WHOLE_NUMBERS = new Set(["B", "S", "I", "J"]);

export class Strings {
  #jvm;
  #stringClass;
  #bytesClass;
  /** @type {Map<string, JavaObject>} */
  #interned = new Map();

  /** @param {Jvm} jvm */
  constructor(jvm) {
    this.#jvm = jvm;
    this.#stringClass = jvm.classes.load("java/lang/String");
    this.#bytesClass = jvm.classes.load("[B");
  }

  /** @param {string} text */
  toJava(text) {
    const { heap } = this.#jvm;
    const isLatin1 = !BEYOND_LATIN_1.test(text);
    const bytes = heap.newArray(this.#bytesClass, isLatin1 ? text.length : 2 * text.length);
    const units = isLatin1 ? bytes : new Uint16Array(bytes.buffer);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);

    const string = heap.newObject(this.#stringClass);
    string._value = bytes;
    string._coder = isLatin1 ? LATIN_1 : UTF_16;
    return string;
  }

  /** @param {JavaObject} string */
  fromJava({ _value: bytes, _coder: coder }) {
    let text = "";
    if (coder === LATIN_1) for (const byte of bytes) text += String.fromCharCode(byte & 0xff);
    else for (const unit of new Uint16Array(bytes.buffer)) text += String.fromCharCode(unit);
    return text;
  }

  /**
   * What `String.valueOf` makes of it.
   * @param {Value} value
   * @param {string} type
   */
  textOf(value, type = OBJECT) {
    if (WHOLE_NUMBERS.has(type)) return String(value);
    const descriptor = `(${isPrimitive(type) ? type : OBJECT})${STRING}`;
    const string = this.#jvm.callStatic("java/lang/String", `valueOf${descriptor}`, value);
    return string === null ? "null" : this.fromJava(string);
  }

  /**
   * The one object for all literals with this text.
   * @param {string} text
   * @param {JavaObject} [candidate] It becomes that object if there is none yet.
   */
  intern(text, candidate) {
    const string = this.#interned.get(text) ?? candidate ?? this.toJava(text);
    this.#interned.set(text, string);
    return string;
  }
}
