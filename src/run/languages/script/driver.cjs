// Runs a JavaScript or TypeScript solution for the judge. README.md has the protocol.

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const util = require("node:util");
const vm = require("node:vm");

const { functionsOf } = require("./functions.cjs");
const { asScript, withoutTypes } = require("./plain-script.cjs");

const { FROG_JUMP_MARKER, FROG_JUMP_PRINTS, FROG_JUMP_FUNCTION = "", FROG_JUMP_FOLDER = "." } = process.env;
const [SOURCE, ESBUILD] = process.argv.slice(2);
const WANTED = FROG_JUMP_FUNCTION.split(/[.:]/).at(-1);
/** The names that LeetCode supplies, and their packages. */
const SUPPLIED = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

const requireBesideFile = modules.createRequire(path.join(FROG_JUMP_FOLDER, SOURCE));
/** @type {modules.SourceMap | undefined} */
let sourceMap;

/** @param {string} text */
function write(text) {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(fs.writeSync(1, bytes));
    } catch (error) {
      // Node makes the pipe non-blocking once anything has used process.stdout.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") process.exit();
    }
  }
}

/** @param {string} kind */
const say = (kind, text = "") =>
  write(`\n${FROG_JUMP_MARKER} ${kind} ${text.slice(0, 100_000).replaceAll("\n", "\x1e")}\n`);

/**
 * @param {string} kind
 * @param {string} text
 * @returns {never}
 */
function giveUp(kind, text) {
  say(kind, text);
  process.exit();
}

/**
 * @param {number} line
 * @param {number} column
 */
function originalLine(line, column) {
  const mapped = sourceMap?.findEntry(line - 1, column - 1);
  return mapped && "originalLine" in mapped ? mapped.originalLine + 1 : line;
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return `threw ${util.inspect(error)}`;
  const places = [...String(error.stack).matchAll(/solution\.[jt]s:(\d+)(?::(\d+))?/g)];
  const frames = places.map(
    ([, line, column = "1000"]) => `  at ${SOURCE}:${originalLine(Number(line), Number(column))}`,
  );
  return [`${error.name}: ${error.message}`.slice(0, 500), ...[...new Set(frames)].slice(0, 5)].join("\n");
}

/** @param {unknown} error */
const report = (error) =>
  say(/allocation failed/.test(describe(error)) ? "memory" : "error", describe(error));

/**
 * A missing package is often only for the file's own tests, so it counts only once it is called.
 * @param {string} name
 * @returns {any}
 */
function requireOrStandIn(name) {
  try {
    return requireBesideFile(name);
  } catch {
    const missing = () =>
      giveUp(
        "unable",
        `it needs ${name}, which Node.js cannot load from the file's folder: is it installed?`,
      );
    /** @type {any} */
    const standIn = new Proxy(function () {}, {
      get: () => standIn,
      apply: () => (isLoading ? standIn : missing()),
      construct: () => (isLoading ? standIn : missing()),
    });
    return standIn;
  }
}

let isLoading = true;

/** @returns {(stones: number[]) => unknown} */
function load() {
  const text = fs.readFileSync(SOURCE, "utf8");
  const stripped = SOURCE.endsWith(".ts") ? withoutTypes(text, SOURCE, ESBUILD) : { code: text };
  if ("kind" in stripped) giveUp(stripped.kind, stripped.text);
  sourceMap = stripped.map;
  const code = asScript(stripped.code);
  const module = { exports: {} };
  Object.assign(globalThis, {
    module,
    exports: module.exports,
    require: requireOrStandIn,
    __dirname: FROG_JUMP_FOLDER,
    __filename: SOURCE,
  });
  for (const [name, from] of Object.entries(SUPPLIED)) {
    const supplied = requireOrStandIn(from);
    Object.assign(globalThis, { [name]: name === "_" ? supplied : supplied[name] });
  }

  let script, loadError;
  try {
    script = new vm.Script(code, { filename: SOURCE });
  } catch (error) {
    const awaits = /await is only valid/.test(String(error)) && /^(?!\s).*\bawait\b/m.test(code);
    if (awaits)
      giveUp("unable", "it uses await outside any function, which a solution cannot: take that part out");
    giveUp("syntax", describe(error));
  }
  try {
    script.runInThisContext();
  } catch (error) {
    // What was defined before the error may be all that is needed.
    loadError = error;
  }
  isLoading = false;
  const found = functionsOf(code, module.exports, (name) => name === WANTED || /^_*can_?cross/i.test(name));
  const offers = found.map(({ owner, name, definition }) => {
    const line = originalLine(
      code.slice(0, Math.max(0, code.lastIndexOf(String(definition)))).split("\n").length,
      1000,
    );
    const parameter = /^[^(=]*\(\s*([\w$]*)|^([\w$]+)\s*=>/.exec(String(definition))?.slice(1).join("") ?? "";
    return `${owner}|${name}|${definition.length}|1|${line}|${parameter}`;
  });
  say("offers", offers.join("\n"));
  const chosen = found[Number(input.next().value)];
  return (
    chosen?.call ??
    (loadError && found.length === 0 ? giveUp("error", describe(loadError)) : giveUp("absent", ""))
  );
}

/** @param {typeof fs.readSync} read */
function* linesOfInput(read) {
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", length; (length = read(0, buffer, 0, buffer.length, null)) > 0;) {
    const lines = buffer.toString("latin1", 0, length).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** Node cannot copy a descriptor, so the ways in which a solution reads its input are made to find none. */
function hideInput() {
  const { readFileSync, readSync } = fs;
  /** @param {unknown} file */
  const isInput = (file) => file === 0 || file === "/dev/stdin";
  /** @param {any} file A file of test input, which is not beside our copy. */
  const isMissing = (file) => isLoading && typeof file === "string" && !fs.existsSync(file);
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  Object.assign(fs, {
    /** @type {(file: any, options: any) => string | Buffer} */
    readFileSync: (file, options) =>
      isInput(file) || isMissing(file) ? (options ? "" : Buffer.alloc(0)) : readFileSync(file, options),
    /** @type {(file: number, ...rest: [any]) => number} */
    readSync: (file, ...rest) => (isInput(file) ? 0 : readSync(file, ...rest)),
  });
}

/** @param {unknown[]} values */
const print = (...values) => FROG_JUMP_PRINTS && write(`${util.format(...values)}\n`);
Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print, dir: print });
if (!FROG_JUMP_PRINTS) console.table = print;
process.removeAllListeners("warning");
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text) => (FROG_JUMP_PRINTS && write(String(text)), true);
}

const input = linesOfInput(fs.readSync);
hideInput();
const entry = load();
say("ready");
// This never yields, so nothing that the file left waiting, such as a timer or a reader of lines, gets to run.
for (const line of input) {
  try {
    const stones = line.split(" ").slice(1).map(Number);
    const started = performance.now();
    const result = entry(stones);
    say(
      "answer",
      `${Math.round((performance.now() - started) * 1000)} ${util.inspect(result).slice(0, 3000)}`,
    );
  } catch (error) {
    report(error);
  }
}
process.exit();
