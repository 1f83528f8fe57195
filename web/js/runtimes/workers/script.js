// Runs one JavaScript solution. The finding of its function is shared with the command's driver.

import { redirectConsole } from "../../../../src/check/languages/script/driver/console.cjs";
import { callUncaught, describe, Unable } from "../../../../src/check/languages/script/driver/errors.cjs";
import { asBody, functionsOf, offerOf } from "../../../../src/check/languages/script/driver/functions.cjs";
import { supplyNames } from "../../../../src/check/languages/script/driver/globals.cjs";
import { asScript } from "../../../../src/check/languages/script/driver/plain-script.cjs";
import { doubtAbout, isConfirmed } from "./doubt.js";
import { format, inspect } from "./inspect.js";
import { imitateNode } from "./like-node.js";
import { countLatest, meterTables, resetMeter } from "./meter.js";
import { isStackOverflow, microsecondsSince, now, serveWith, stonesOf } from "./serve.js";

/** @import { Message, Output } from "../types.js" */

/** @typedef {{name: string, code: string, lastFaultyLine?: number}} Program `typescript.js` adds the last. */

/** Sucrase and the editor's parser read only the grammar. Neither sees a name that is declared twice, say. */
const ABOUT_GRAMMAR = /expected|missing/i;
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
  if (error instanceof Unable) return { kind: "unable", text: error.message };
  const text = describe(error, sourceName, inspect);
  if (isStackOverflow(error)) return { kind: "deep", text };
  return { kind: /allocation failed|out of memory/i.test(text) ? "memory" : "error", text };
}

/**
 * A timer runs text as a script of its own. Unlike `eval`, that gives the line of a syntax error.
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
  });
}

/** @param {string} code */
function isFunctionBody(code) {
  try {
    return Boolean(new Function(code));
  } catch {
    return false;
  }
}

/**
 * @param {ErrorEvent} event
 * @param {Program} program
 * @returns {Message}
 */
function refusal({ error, lineno }, { lastFaultyLine = Infinity }) {
  if (!(error instanceof SyntaxError)) return failure(error);
  const complaint = `SyntaxError: ${error.message}`;
  if (ABOUT_GRAMMAR.test(complaint) && !isConfirmed(lineno, lastFaultyLine)) {
    return { kind: "unable", text: doubtAbout(lineno, complaint) };
  }
  return { kind: "syntax", text: `${complaint}\n  at ${sourceName}:${lineno}` };
}

/**
 * @param {Program} program
 * @param {Output} output
 * @returns {Promise<Message>}
 */
async function load(program, output) {
  sourceName = program.name;
  const code = asScript(program.code);
  // Code that does not parse is run bare, so that its error is not found in what we add.
  const refused = await run(
    isFunctionBody(code) ? `globalThis.frog_jump_body = function () {${asBody(code)}};` : code,
  );
  if (refused) return refusal(refused, program);
  const body = Reflect.get(globalThis, "frog_jump_body");

  const write = output.isWanted ? output.write : undefined;
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  redirectConsole(write, format);
  imitateNode(write);
  meterTables();
  const module = supplyNames((name) => {
    throw new Error(`Cannot find module '${name}'`);
  });
  try {
    offered = functionsOf(body.call(globalThis), module.exports, "");
  } catch (error) {
    return failure(error);
  }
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
    const result = callUncaught(entry, stones);
    countLatest();
    return { kind: "answer", text: `${microsecondsSince(started)} ${inspect(result).slice(0, 3000)}` };
  } catch (error) {
    return failure(error);
  }
}

/** @param {MessagePort} port */
export function serve(port) {
  serveWith(port, { load, answer });
}
