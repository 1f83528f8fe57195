// Runs one JavaScript solution. The finding of its function is shared with the command's driver.

import { describe } from "../../../../src/run/languages/script/errors.cjs";
import { functionsOf, offerOf, supplyNames } from "../../../../src/run/languages/script/functions.cjs";
import { asScript } from "../../../../src/run/languages/script/plain-script.cjs";
import { inspect } from "./inspect.js";
import { meterTables, resetMeter } from "./meter.js";
import { isStackOverflow, microsecondsSince, now, serveWith, stonesOf } from "./serve.js";

/** @import { Message, Output } from "../types.js" */

const PRINTING = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"];
/** Called by another name, `eval` sees only the globals. */
const evaluate = eval;

let sourceName = "";
/** @type {ReturnType<typeof functionsOf>} */
let offered = [];
/** @type {((stones: number[]) => unknown) | undefined} */
let entry;

/**
 * @param {unknown} error
 * @returns {Message}
 */
function failure(error) {
  const text = describe(error, sourceName, inspect);
  if (isStackOverflow(error)) return { kind: "deep", text };
  return { kind: /allocation failed|out of memory/i.test(text) ? "memory" : "error", text };
}

/**
 * A timer runs text as a script of its own. Unlike `eval`, that keeps a `const` for later, and gives
 * the line of a syntax error.
 * @param {string} code
 * @returns {Promise<ErrorEvent | undefined>}
 */
function run(code) {
  return new Promise((resolve) => {
    addEventListener("error", (event) => {
      event.preventDefault();
      resolve(event);
    });
    // Firefox numbers its lines from that of this call, so the call is made on a line 1.
    evaluate("(script) => setTimeout(script)")(`${code}\n//# sourceURL=${sourceName}`);
    setTimeout(resolve);
    // As with the command, nothing that the file leaves waiting gets to run.
    Object.assign(globalThis, { setTimeout() {}, setInterval() {} });
  });
}

/** @param {Output} output */
function redirectConsole(output) {
  /** @param {unknown} value */
  const shown = (value) => (typeof value === "string" ? value : inspect(value));
  /** @param {unknown[]} values */
  const print = (...values) => output.isWanted && output.write(`${values.map(shown).join(" ")}\n`);
  for (const name of Object.keys(console))
    Object.assign(console, { [name]: PRINTING.includes(name) ? print : () => {} });
}

/**
 * @param {{name: string, code: string}} program
 * @param {Output} output
 * @returns {Promise<Message>}
 */
async function load(program, output) {
  sourceName = program.name;
  redirectConsole(output);
  meterTables();
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  const module = supplyNames((name) => {
    throw new Error(`Cannot find module '${name}'`);
  });

  const code = asScript(program.code);
  const uncaught = await run(code);
  if (uncaught?.error instanceof SyntaxError) {
    return {
      kind: "syntax",
      text: `SyntaxError: ${uncaught.error.message}\n  at ${sourceName}:${uncaught.lineno}`,
    };
  }
  if (uncaught) return failure(uncaught.error);
  offered = functionsOf(code, module.exports, "", evaluate);
  return { kind: "offers", text: offered.map((each) => offerOf(each, code, (line) => line)).join("\n") };
}

/**
 * @param {string} line The judge's choice of function, and then rivers.
 * @returns {Message}
 */
function answer(line) {
  if (!entry) {
    if (line === "none") return { kind: "absent", text: "" };
    entry = offered[Number(line)].call;
    return { kind: "ready", text: "" };
  }
  try {
    const stones = stonesOf(line);
    resetMeter();
    const started = now();
    const result = entry(stones);
    return { kind: "answer", text: `${microsecondsSince(started)} ${inspect(result).slice(0, 3000)}` };
  } catch (error) {
    return failure(error);
  }
}

/** @param {MessagePort} port */
export function serve(port) {
  serveWith(port, { load, answer });
}
