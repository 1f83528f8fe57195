// Runs Python solutions in Pyodide. `src/check/languages/python/driver/frog_jump_in_browser.py` does the rest.

import { MEMORY_LIMIT_MIB } from "../../shared/facts.js";
import { fetchFrom, HOME, importModule } from "./downloaded.js";
import { isStackOverflow, now, serveWith } from "./serve.js";
import { takeSnapshot } from "./snapshot.js";

/** @import { Program } from "../python.js" */
/** @import { Files, Message, Output } from "../types.js" */

/** The limit, and the interpreter's own needs. */
const MOST_MEMORY_BYTES = (MEMORY_LIMIT_MIB + 64) * 2 ** 20;
const BYTES_A_PAGE = 1 << 16;
const SIGINT = 2;
/** A solution may catch an interrupt, so another follows. Our own code needs a moment between them. */
const BETWEEN_INTERRUPTS_MILLISECONDS = 100;

/** @type {any} */
let pyodide;
/** @type {{load: Function, answer: Function, startClean: () => void}} */
let driver;
/** @type {Output} */
let output;
let interruptAt = Infinity;
let wasInterrupted = false;

/** It stands in for a SharedArrayBuffer, which a page on disk cannot have.
 * Python reads it now and then, and raises KeyboardInterrupt if it is not 0. */
const signals = {
  get 0() {
    if (now() < interruptAt) return 0;
    interruptAt = now() + BETWEEN_INTERRUPTS_MILLISECONDS;
    wasInterrupted = true;
    return SIGINT;
  },
  set 0(_) {},
};

/** Past the limit, Python then raises MemoryError, and the interpreter lives on. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * BYTES_A_PAGE > MOST_MEMORY_BYTES)
      throw new RangeError("past the limit");
    return grow.call(this, pages);
  };
}

/**
 * The first worker gives the memory of its started interpreter. From that, the others start ten times as fast.
 * @param {Files} files
 * @returns {Promise<Files>}
 */
async function boot(files) {
  fetchFrom(files);
  limitMemory();
  // Pyodide logs a broken interpreter at length. We tell of it in the report.
  console.error = () => {};
  const { loadPyodide } = await importModule(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importModule(files["pyodide.asm.mjs"]);
  pyodide = await loadPyodide({
    indexURL: HOME,
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
    _loadSnapshot: files.startedMemory,
    _makeSnapshot: !files.startedMemory,
  });
  /** @type {Files} */
  const filesForLater = files.startedMemory ? {} : { startedMemory: pyodide.makeMemorySnapshot().buffer };
  pyodide.setInterruptBuffer(signals);
  return filesForLater;
}

/** @param {Program} program Only its driver is loaded here, and only for the first. */
async function open(program) {
  if (driver) return;
  writeSources(program);
  const { prepare, load, answer } = pyodide.pyimport("frog_jump_in_browser");
  prepare((/** @type {string} */ text) => output.isWanted && output.write(text));
  driver = { load, answer, startClean: takeSnapshot(pyodide) };
}

/** @param {Program} program */
function writeSources({ sources }) {
  for (const [name, text] of Object.entries(sources)) pyodide.FS.writeFile(name, text);
}

/**
 * @param {() => string} call Returns a message's kind, a space, and its text.
 * @param {number} limit
 * @returns {Message}
 */
function within(limit, call) {
  interruptAt = now() + limit;
  wasInterrupted = false;
  let message;
  try {
    const line = call();
    const space = line.indexOf(" ");
    message = { kind: line.slice(0, space), text: line.slice(space + 1) };
  } catch (error) {
    message = failure(error);
  }
  interruptAt = Infinity;
  return wasInterrupted && message.kind !== "deep" ? { kind: "late", text: "" } : message;
}

/**
 * Of an error that got past the driver. Most break the interpreter.
 * @param {any} error
 * @returns {Message}
 */
function failure(error) {
  if (isStackOverflow(error))
    return { kind: "deep", text: "RecursionError: maximum recursion depth exceeded" };
  if (error?.type === "MemoryError") return { kind: "memory", text: "" };
  if (error?.name === "Exit" || error?.name === "ExitStatus")
    return { kind: "exit", text: String(error.status) };
  if (wasInterrupted && !error?.pyodide_fatal_error) return { kind: "late", text: "" };
  throw error;
}

/**
 * @param {Program} program
 * @param {Output} givenOutput
 * @param {number} limit
 */
async function load(program, givenOutput, limit) {
  output = givenOutput;
  driver.startClean();
  writeSources(program);
  return within(limit, () => driver.load(program.hasOverflowed, output.isWanted));
}

/** @param {MessagePort} port */
export function serve(port) {
  serveWith(port, { boot, open, load, answer: (line, limit) => within(limit, () => driver.answer(line)) });
}
