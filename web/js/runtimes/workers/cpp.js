// Runs one C++ solution that Clang has built. `src/check/languages/cpp/driver/frog_jump_in_browser.h` is the other side.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";

import { isStackOverflow, microsecondsSince, now, serveWith, stonesOf } from "./serve.js";

/** @import { Message, Output } from "../types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(prints: boolean) => number} frog_jump_prepare 0 if there is no function to call.
 * @property {(count: number) => number} frog_jump_room The address for that many stones.
 * @property {() => number} frog_jump_call
 */

/** Where a frame of the stack is in the program, as in `wasm-function[12]:0x3f0`. */
const FRAME = /wasm-function\[\d+\]:(0x[\da-f]+)/g;

/** @type {WebAssembly.Module} */
let module;
/** @type {Exports} */
let program;
/** @type {Output} */
let output;

/**
 * @param {unknown} error
 * @returns {Message}
 */
function crash(error) {
  if (error instanceof WASIProcExit) return { kind: "exit", text: String(error.code) };
  if (isStackOverflow(error)) return { kind: "deep", text: "stack overflow" };
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  output.write(`\nprogram: runtime error: ${error.message}\n`);
  for (const [, address] of String(error.stack).matchAll(FRAME)) output.write(`at ${address}\n`);
  return { kind: "exit", text: "a trap" };
}

/** @param {boolean} isKept */
function stream(isKept) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => isKept && output.write(decoder.decode(bytes, { stream: true })));
}

/**
 * This can wait a long time behind the browser's own work on Clang, which is no fault of the solution.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
async function open(wasm) {
  module = await WebAssembly.compile(wasm);
}

/**
 * @param {unknown} _wasm
 * @param {Output} givenOutput
 * @returns {Promise<Message>}
 */
async function load(_wasm, givenOutput) {
  output = givenOutput;
  const streams = [new OpenFile(new File([])), stream(output.isWanted), stream(true)];
  const wasi = new WASI([], [], streams, { debug: false });
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
  program = /** @type {Exports} */ (instance.exports);
  try {
    wasi.initialize({ exports: program });
    return { kind: program.frog_jump_prepare(output.isWanted) ? "ready" : "absent", text: "" };
  } catch (error) {
    return crash(error);
  }
}

/**
 * @param {string} line
 * @returns {Message}
 */
function answer(line) {
  try {
    const stones = stonesOf(line);
    const address = program.frog_jump_room(stones.length) >>> 0;
    new Int32Array(program.memory.buffer, address, stones.length).set(stones);
    const started = now();
    const canCross = Boolean(program.frog_jump_call());
    return { kind: "answer", text: `${microsecondsSince(started)} ${canCross}` };
  } catch (error) {
    return crash(error);
  }
}

/** @param {MessagePort} port */
export function serve(port) {
  serveWith(port, { open, load, answer });
}
