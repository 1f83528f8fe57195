// The record of a call, as `frog_jump_steps.py` writes it. Only the type checker reads this file.

/** @typedef {string | Container} Value A number, a short tuple and the like are just their text. */

/** @typedef {[key: string, value: Value]} Entry The key is an index, a key, an attribute or a member's text. */

/**
 * @typedef {object} Container
 * @property {"sequence" | "map" | "set" | "object"} kind
 * @property {string} type Its name in Python.
 * @property {number | null} id The same for the very same object, within a step. Null if it cannot change.
 * @property {number} size
 * @property {(Entry | null)[]} entries Null stands for some that are left out.
 */

/**
 * An open call, or the file's globals, which have no name and no line.
 * @typedef {object} Call
 * @property {number} number Tells it from every other call.
 * @property {string} [name]
 * @property {number} [line]
 * @property {[name: string, index: number][]} variables Each index is into the record's `values`.
 * @property {number} [callsLeftOut] Between this one and the next.
 */

/**
 * @typedef {object} Step
 * @property {number | null} number Its place in the whole run, if the run was counted that far.
 * @property {"line" | "return" | "yield" | "error"} kind A "line" is about to run.
 * @property {string} text The result, or the error.
 * @property {number} line
 * @property {Call[]} calls The globals, and then the calls from the outermost.
 */

/**
 * @typedef {object} Recording
 * @property {Step[]} steps
 * @property {Value[]} values
 * @property {{kind: "return" | "error" | "stopped", text: string}} ending
 * @property {string | null} again Null if the run was short enough to be recorded at one go.
 */

export {};
