// Turns JavaScript that we have written as text into a function.
// No text of a program goes into it, other than names that `asIdentifier` has made safe.

let scriptCount = 0;

export class Script {
  /** @type {Map<unknown, string>} */
  #names = new Map();

  /**
   * How the text refers to a value: a number is written out, and an object or a function gets a name.
   * @param {unknown} value
   */
  refer(value) {
    if (value === null) return "null";
    if (typeof value === "bigint") return `(${value}n)`;
    if (typeof value === "number") return Object.is(value, -0) ? "(-0)" : `(${value})`;
    if (!this.#names.has(value)) this.#names.set(value, `k${this.#names.size}`);
    return /** @type {string} */ (this.#names.get(value));
  }

  /**
   * @param {string} expression
   * @returns {any}
   */
  evaluate(expression) {
    const constants = [...this.#names.values()].map((name, index) => `const ${name} = values[${index}];`);
    // An engine optimises two equal texts as one, which suits neither. So each has a number.
    const text = `"use strict"; ${constants.join("")} return (${expression}); // ${scriptCount++}`;
    return new Function("values", text)([...this.#names.keys()]);
  }
}
