// The solution's `console`. It is the same in the command and in the page, but for how a value is shown.

const { performance } = globalThis;
const MOST_ROWS = 100;

/** @typedef {(...values: unknown[]) => string} Format As `util.format` of Node.js. */

/**
 * @param {unknown} value
 * @returns {value is object}
 */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * The first of an object's properties, or of the items of a `Map` or a `Set`.
 * @param {object} data
 * @returns {[unknown, unknown][]}
 */
function entriesOf(data) {
  if (data instanceof Map) return [...data].slice(0, MOST_ROWS);
  return Object.entries(data instanceof Set ? [...data] : data).slice(0, MOST_ROWS);
}

/**
 * @param {object} data
 * @param {unknown} wantedColumns
 * @param {Format} format
 */
function tableOf(data, wantedColumns, format) {
  const rows = entriesOf(data).map(([index, row]) => {
    const hasColumns = isObject(row) && !(row instanceof Map || row instanceof Set);
    return { index, cells: new Map(hasColumns ? entriesOf(row) : [["Values", row]]) };
  });
  const columns = Array.isArray(wantedColumns)
    ? wantedColumns.map(String)
    : [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];

  /** @param {unknown} value */
  const onOneLine = (value) => format(value).replace(/\s*\n\s*/g, " ");
  const lines = [["(index)", ...columns].map(onOneLine)];
  for (const { index, cells } of rows) {
    lines.push(
      [index, ...columns.map((column) => (cells.has(column) ? cells.get(column) : ""))].map(onOneLine),
    );
  }
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  const table = lines.map((line) => line.map((cell, at) => cell.padEnd(widths[at])).join(" | "));
  if (rows.length === MOST_ROWS) table.push(`(at most ${MOST_ROWS} rows are shown)`);
  return table.map((line) => line.trimEnd()).join("\n");
}

/**
 * @param {(text: string) => void} write
 * @param {Format} format
 */
function printingMethods(write, format) {
  let indent = "";
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string, number>} */
  const startTimes = new Map();

  /** @param {unknown[]} values */
  function log(...values) {
    const text = format(...values);
    write(`${indent}${text.replaceAll("\n", `\n${indent}`)}\n`);
  }

  /** @param {unknown[]} values */
  function group(...values) {
    if (values.length > 0) log(...values);
    indent += "  ";
  }

  /** @param {unknown[]} values */
  function timeLog(label = "default", ...values) {
    const started = startTimes.get(label);
    if (started !== undefined) log("%s: %sms", label, (performance.now() - started).toFixed(3), ...values);
  }

  return {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    trace: log,
    dirxml: log,
    /** @param {unknown} value */
    dir: (value) => log(value),
    /** @type {(data: unknown, columns: unknown) => void} */
    table: (data, columns) => log(isObject(data) ? tableOf(data, columns, format) : data),
    /** @type {(holds: unknown, ...values: unknown[]) => void} */
    assert(holds, ...values) {
      if (!holds) log(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
    },
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log("%s: %d", label, counts.get(label));
    },
    countReset(label = "default") {
      counts.delete(label);
    },
    time(label = "default") {
      startTimes.set(label, performance.now());
    },
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      startTimes.delete(label);
    },
  };
}

/**
 * @param {((text: string) => void) | undefined} write Nothing if prints are not wanted.
 * @param {Format} format
 */
function redirectConsole(write, format) {
  // A name with a capital is a class, as `Console` is.
  const methods = Object.keys(console).filter((name) => /^[a-z]/.test(name));
  for (const name of methods) Object.assign(console, { [name]: () => {} });
  if (write) Object.assign(console, printingMethods(write, format));
}

module.exports = { redirectConsole };
