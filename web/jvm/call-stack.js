// The open calls of the program's own methods: the line that each has reached, and room for very many.
//
// A browser's stack holds a few thousand calls. So past a few hundred, each method runs as a generator, which
// *yields* the calls that it would make. `callDeep` keeps the waiting generators in a list, on the heap.

import { isJavaException, TooDeep } from "./errors.js";
import { translate } from "./translate/method.js";

/** @import { Method } from "./classes/members.js" */
/** @import { Jvm } from "./jvm.js" */
/** @import { Value } from "./types.js" */

/** @typedef {{method: Method, line: number}} Place */
/** @typedef {Generator<{method: Method, values: Value[]}, Value, Value>} DeepCall */

/** Generators are several times slower. This many calls leave most of a worker's stack to the library. */
const MOST_DIRECT_CALLS = 500;
/** Endless recursion takes time and memory in proportion before it is stopped. */
const MOST_CALLS = 50_000;
/** As in OpenJDK. */
const LONGEST_TRACE = 1024;

export class CallStack {
  /** How many calls are open. The translated methods keep this and `placeNumbers` up to date. */
  depth = 0;
  /** For each open call, its index in `#places`. */
  placeNumbers = new Int32Array(MOST_CALLS);

  #jvm;
  /** @type {Place[]} */
  #places = [];

  /** @param {Jvm} jvm */
  constructor(jvm) {
    this.#jvm = jvm;
  }

  /** Whether the next call must go through `callDeep`. */
  get isDeep() {
    return this.depth >= MOST_DIRECT_CALLS;
  }

  /** @param {Place} place */
  addPlace(place) {
    return this.#places.push(place) - 1;
  }

  /** Innermost first. */
  trace() {
    const numbers = this.placeNumbers.subarray(Math.max(0, this.depth - LONGEST_TRACE), this.depth);
    return Array.from(numbers, (number) => this.#places[number]).reverse();
  }

  /** What nothing has caught leaves the stack as it was. This empties it for the next call, and returns its trace. */
  abandon() {
    const trace = this.trace();
    this.depth = 0;
    return trace;
  }

  /**
   * @param {Method} method
   * @param {Value[]} values
   */
  callDeep(method, values) {
    const calls = [this.#start(method, values)];
    /** What the last call to end has returned, or else thrown. @type {Value} */
    let outcome;
    let isThrown = false;
    while (calls.length > 0) {
      const call = calls[calls.length - 1];
      try {
        /** @type {ReturnType<DeepCall["next"]>} */
        const step = isThrown ? call.throw(outcome) : call.next(outcome);
        isThrown = false;
        if (step.done) {
          calls.pop();
          outcome = step.value;
        } else {
          calls.push(this.#start(step.value.method, step.value.values));
        }
      } catch (thrown) {
        if (!isJavaException(thrown)) throw thrown;
        calls.pop();
        outcome = thrown;
        isThrown = true;
      }
    }
    if (isThrown) throw outcome;
    return outcome;
  }

  /**
   * @param {Method} method
   * @param {Value[]} values
   * @returns {DeepCall}
   */
  #start(method, values) {
    if (this.depth >= MOST_CALLS) throw new TooDeep();
    if (method.owner.isInProgram) method.generator ??= translate(this.#jvm, method, { isGenerator: true });
    return method.generator?.(...values) ?? asGenerator(this.#jvm.link(method), values);
  }
}

/**
 * For a call that has led into the library after all.
 * @param {(...values: Value[]) => Value} implementation
 * @param {Value[]} values
 * @returns {DeepCall}
 */
// eslint-disable-next-line require-yield
function* asGenerator(implementation, values) {
  return implementation(...values);
}
