// Runs Java solutions that `javac.js` has built, each in a fresh JVM.

import { JavaDriver } from "../../../../src/check/languages/java/driver/in-browser.js";
import { readPack } from "../../../jvm/pack.js";
import { count, refuseIfOverLimit, resetCount } from "./held-memory.js";
import { serveWith, stonesOf } from "./serve.js";

/** @import { ClassFiles } from "../../../jvm/pack.js" */
/** @import { Program } from "../java.js" */
/** @import { Files, Output } from "../types.js" */

const memoryWatcher = { beforeArray: refuseIfOverLimit, afterAllocating: count };

/** @type {ClassFiles} */
let library;
/** @type {JavaDriver} */
let driver;

/** @param {Files} files */
async function boot(files) {
  library = readPack(new Uint8Array(files.pack));
}

/**
 * @param {Program} program
 * @param {Output} output
 */
async function load({ classes, entry }, output) {
  resetCount();
  const print = output.isWanted ? output.write : undefined;
  driver = new JavaDriver({ library, program: classes, print, memoryWatcher });
  return driver.load(entry);
}

/** @param {string} line */
function answer(line) {
  resetCount();
  return driver.answer(stonesOf(line));
}

/** @param {MessagePort} port */
export function serve(port) {
  serveWith(port, { boot, load, answer, survivesOverflow: true });
}
