// How Java's values look in JavaScript.

/** @import { JavaClass } from "./classes/java-class.js" */

/**
 * An object or an array. Its fields are its properties: see `Field`.
 * @typedef {{javaClass: JavaClass} & Record<string | number, any>} JavaObject
 */

/**
 * A number, a `BigInt`, a `JavaObject` or null. Only a descriptor says which.
 * @typedef {any} Value
 */

/**
 * A method that can be called. Unless it is static, its first argument is Java's `this`.
 * @typedef {(...values: Value[]) => Value} Implementation
 */

/**
 * Methods that are written in JavaScript, by class and then by name. A name may have its descriptor after it,
 * and `*` stands for all the methods that are not named.
 * @typedef {Record<string, Record<string, Implementation>>} Natives
 */

export {};
