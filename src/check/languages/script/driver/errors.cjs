// An error as the judge wants it: the message, and then the places in the solution, innermost first.
// And the errors that we throw ourselves, which the solution must not be able to hide.

/** As in `solution.js:12:5`. */
const PLACE = /solution\.[jt]s:(\d+)(?::(\d+))?/g;
const MOST_PLACES = 5;

/**
 * @param {unknown} error
 * @param {string} sourceName
 * @param {(value: unknown) => string} inspect
 * @param {(line: number, column?: number) => number} originalLine Undoes the stripping of types.
 */
function describe(error, sourceName, inspect, originalLine = (line) => line) {
  if (!(error instanceof Error)) return `threw ${inspect(error)}`;
  /** @type {Set<string>} */
  const places = new Set();
  for (const [, line, column] of String(error.stack).matchAll(PLACE)) {
    places.add(`  at ${sourceName}:${originalLine(Number(line), column ? Number(column) : undefined)}`);
  }
  // Under a missing module, Node.js lists the paths of our own files.
  const message = error.message.split("\nRequire stack:")[0].slice(0, 500);
  return [`${error.name}: ${message}`, ...[...places].slice(0, MOST_PLACES)].join("\n");
}

/** Its message says why the file cannot be checked here, and says nothing against it. */
class Unable extends Error {}

/** By our own count, and not because the browser has refused. */
class OverMemoryLimit extends RangeError {
  message = "out of memory";
}

/** The first error of ours in this call. @type {unknown} */
let raised;

/**
 * Throws an error of ours through the solution, and remembers it in case the solution catches it.
 * @param {unknown} error
 * @returns {never}
 */
function raise(error) {
  raised ??= error;
  throw error;
}

/**
 * Calls the solution. If it caught an error of ours, what it did next means nothing, so that is thrown again.
 * @template A, R
 * @param {(argument: A) => R} call
 * @param {A} argument
 */
function callUncaught(call, argument) {
  raised = undefined;
  let result;
  try {
    result = call(argument);
  } catch (error) {
    throw raised ?? error;
  }
  if (raised) throw raised;
  return result;
}

module.exports = { callUncaught, describe, OverMemoryLimit, raise, Unable };
