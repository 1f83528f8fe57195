// Runs a JavaScript or TypeScript solution for the judge. README.md has the protocol.

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const process = require("node:process");
const { Readable } = require("node:stream");
const util = require("node:util");
const vm = require("node:vm");

const { redirectConsole } = require("./console.cjs");
const errors = require("./errors.cjs");
const { asBody, functionsOf, offerOf } = require("./functions.cjs");
const { supplyNames } = require("./globals.cjs");
const { asScript } = require("./plain-script.cjs");
const { withoutTypes } = require("./strip-types.cjs");

// The solution may use these names, and `process`, for variables that it does not declare.
const { Buffer, performance } = globalThis;
const { FROG_JUMP_MARKER, FROG_JUMP_PRINTS, FROG_JUMP_FUNCTION = "", FROG_JUMP_FOLDER = "." } = process.env;
const [SOURCE, ESBUILD] = process.argv.slice(2);
/** A column past the end of a line, for where none is known. */
const LAST_COLUMN = 1000;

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

/** @param {number} line */
function originalLine(line, column = LAST_COLUMN) {
  const mapped = sourceMap?.findEntry(line - 1, column - 1);
  return mapped && "originalLine" in mapped ? mapped.originalLine + 1 : line;
}

/** @param {unknown} error */
const describe = (error) => errors.describe(error, SOURCE, util.inspect, originalLine);

/** @param {unknown} error */
function report(error) {
  const text = describe(error);
  say(/allocation failed/.test(text) ? "memory" : "error", text);
}

function plainScript() {
  const text = fs.readFileSync(SOURCE, "utf8");
  if (!SOURCE.endsWith(".ts")) return asScript(text);
  const stripped = withoutTypes(text, SOURCE, ESBUILD);
  if ("kind" in stripped) giveUp(stripped.kind, stripped.text);
  sourceMap = stripped.map;
  return asScript(stripped.code);
}

/** @param {string} code */
function run(code) {
  let body;
  try {
    // First as it is, so that no error is found in what we add.
    vm.compileFunction(code, [], { filename: SOURCE });
    body = vm.compileFunction(asBody(code), [], { filename: SOURCE });
  } catch (error) {
    giveUp("syntax", describe(error));
  }
  try {
    return body.call(globalThis);
  } catch (error) {
    report(error);
    process.exit();
  }
}

/** @returns {(stones: number[]) => unknown} */
function load() {
  const code = plainScript();
  const module = supplyNames(modules.createRequire(path.join(FROG_JUMP_FOLDER, SOURCE)));
  Object.assign(globalThis, { __dirname: FROG_JUMP_FOLDER, __filename: SOURCE });
  const topLevel = run(code);

  const found = functionsOf(topLevel, module.exports, FROG_JUMP_FUNCTION);
  say("offers", found.map((each) => offerOf(each, code, originalLine)).join("\n"));
  const chosen = found[Number(input.next().value)];
  return chosen?.call ?? giveUp("absent", "");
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
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  Object.assign(fs, {
    /** @type {(file: any, options: any) => string | Buffer} */
    readFileSync: (file, options) =>
      isInput(file) ? (options ? "" : Buffer.alloc(0)) : readFileSync(file, options),
    /** @type {(file: number, ...rest: [any]) => number} */
    readSync: (file, ...rest) => (isInput(file) ? 0 : readSync(file, ...rest)),
  });
}

redirectConsole(FROG_JUMP_PRINTS ? write : undefined, util.format);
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
    const result = errors.callUncaught(entry, stones);
    say(
      "answer",
      `${Math.round((performance.now() - started) * 1000)} ${util.inspect(result).slice(0, 3000)}`,
    );
  } catch (error) {
    report(error);
  }
}
process.exit();
