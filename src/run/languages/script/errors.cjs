// An error as the judge wants it: the message, and then the places in the solution, innermost first.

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

module.exports = { describe };
