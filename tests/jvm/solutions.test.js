// A solution must give the same answers, exceptions and lines with the page's driver as with the command's.
// The files are those of `tests/solutions` and of the folder that FROG_JUMP_MORE_JAVA names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { JavaDriver } from "../../src/check/languages/java/driver/in-browser.js";
import { OverMemoryLimit } from "../../src/check/languages/script/driver/errors.cjs";
import { compileWithBoth, library, runRealJava } from "./both.js";

const DRIVER = "src/check/languages/java/driver";
const IMPORTS = [
  "java.util",
  "java.util.function",
  "java.util.stream",
  "java.math",
  "java.io",
  "javafx.util",
];
const MOST_BYTES = 512 << 20;
/** A solution may never end. The comparison stops at the first river that takes real Java this long. */
const SLOW_MICROSECONDS = 300_000;
const REAL_TIMEOUT_MS = 3000;
const OUR_TIMEOUT_MS = 60_000;

function generate(family, stoneCount) {
  const text = execFileSync(process.env.FROG_JUMP, ["gen", family, stoneCount], { encoding: "utf8" });
  return text.match(/\d+/g).map(Number);
}

const RIVERS = [
  [0, 1],
  [0, 2],
  [0, 1, 3, 5, 6, 8, 12, 17],
  [0, 1, 2, 3, 4, 8, 9, 11],
  [0, 1, 2, 3, 6],
  [0, 1, 3, 2 ** 31 - 1],
  ...[20, 200, 2000].flatMap((size) => ["trail", "solid", "trap"].map((family) => generate(family, size))),
];

/** Less than the judge does, so a file that needs a repair compares the two compilers' errors. */
function fitted(text) {
  const imports = IMPORTS.map((name) => `import ${name}.*; `).join("");
  return imports + text.replace(/^package .*;/m, "").replace(/^public (?=(final )?class)/gm, "");
}

/** The last class to start at the margin before the method. */
function entryOf(text) {
  const before = text.slice(0, text.search(/boolean\s+canCross\s*\(/));
  return `${[...before.matchAll(/^(?:\w+ )*class (\S+?)[\s{]/gm)].at(-1)?.[1]}#canCross`;
}

/** Leaves out the time, and what a real JVM adds of its own: its depth of stack, and its modules. */
function comparable({ kind, text }) {
  if (kind === "memory") return "memory";
  if (text.startsWith("java.lang.StackOverflowError")) return "overflow";
  return `${kind} ${text.replace(/^\d+ /, "").replace(/ \(\S+ (is|and \S+ are) in .*/, "")}`;
}

function messagesOfRealJava(folder) {
  const input = RIVERS.map((stones) => `${stones.length} ${stones.join(" ")}\n`).join("");
  const printed = runRealJava(folder, ["FrogJumpDriver"], { input, timeout: REAL_TIMEOUT_MS });
  const messages = [];
  for (const [, kind, text] of printed.matchAll(/^MESSAGE (\w+) (.*)$/gm)) {
    if (parseInt(text) > SLOW_MICROSECONDS) break;
    messages.push(comparable({ kind, text: text.replaceAll("\u001e", "\n") }));
    if (["memory", "overflow"].includes(messages.at(-1))) break;
  }
  return messages;
}

function messagesOfOurs(classes, entry, riverCount) {
  let bytesMade = 0;
  const memoryWatcher = {
    beforeArray(bytes) {
      bytesMade += bytes;
      if (bytesMade > MOST_BYTES) throw new OverMemoryLimit();
    },
    afterAllocating() {},
  };
  const driver = new JavaDriver({ library, program: classes, memoryWatcher });
  const messages = [driver.load(entry)];
  for (const stones of RIVERS.slice(0, riverCount)) {
    bytesMade = 0;
    messages.push(driver.answer(stones));
  }
  return messages.map(comparable);
}

function compare(text) {
  const entry = entryOf(text);
  const read = (name) => readFileSync(`${DRIVER}/${name}`, "utf8");
  const built = compileWithBoth(
    { "solution.java": fitted(text), "Pair.java": read("Pair.java") },
    { "FrogJumpDriver.java": read("FrogJumpDriver.java"), "frog_jump_entry.txt": entry },
  );
  if (!built) return "the same errors";

  const real = messagesOfRealJava(built.folder);
  const runOurs = () => messagesOfOurs(built.classes, entry, real.length - 1);
  assert.deepEqual(runInNewContext("runOurs()", { runOurs }, { timeout: OUR_TIMEOUT_MS }), real);
  return `the same on ${real.length - 1} rivers`;
}

for (const folder of ["tests/solutions", process.env.FROG_JUMP_MORE_JAVA]) {
  for (const path of readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".java"))) {
    test(path, (t) => t.diagnostic(compare(readFileSync(join(folder, path), "utf8"))));
  }
}
