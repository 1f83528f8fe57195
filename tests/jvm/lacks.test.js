// What the page's JVM lacks must never pass for a fault of the solution, or be hidden by its `catch`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { JavaDriver } from "../../src/check/languages/java/driver/in-browser.js";
import { javac, library } from "./both.js";

function answerOf(statement, options) {
  const source = `import java.util.*; import java.util.stream.*;
    class Solution {
      boolean canCross(int[] stones) {
        try { ${statement}; } catch (Throwable hidden) {}
        return true;
      }
      boolean byStream(int n) { return n == 0 || IntStream.of(n - 1).anyMatch(this::byStream); }
    }`;
  const { classes, errors } = javac.compile({ "solution.java": source });
  assert.equal(errors, undefined);
  const driver = new JavaDriver({ library, program: classes, ...options });
  assert.equal(driver.load("Solution#canCross").kind, "ready");
  return driver.answer([0, 1]);
}

for (const [statement, what] of [
  ["new Thread(() -> {}).start()", "threads"],
  ["Thread.currentThread().getPriority()", "threads"],
  ["IntStream.range(0, 9).parallel().sum()", "threads"],
  ['new java.io.FileReader("stones.txt")', "files"],
  ["getClass().getDeclaredMethods()", "reflection"],
  ["java.time.LocalDate.now()", "java.time.LocalDate"],
  ['new java.text.DecimalFormat("#")', "java.text.DecimalFormat"],
  ["Object many = new Boolean[40_000_000]", "an array of 40000000 objects"],
]) {
  test(statement, () => {
    const { kind, text } = answerOf(statement);
    assert.equal(kind, "unable");
    assert.ok(text.startsWith(`line 4 needs ${what}, which`), text);
  });
}

test("what it lacks does no harm where it is not reached", () => {
  assert.match(answerOf("if (stones.length == 9) java.time.LocalDate.now()").text, /^\d+ true$/);
});

test("a stack that is too shallow is told as such", () => {
  assert.equal(answerOf("byStream(20_000)").kind, "deep");
  assert.equal(answerOf("canCross(stones)").kind, "deep");
});

test("an error in our own JavaScript is told as ours", () => {
  const natives = { "java/lang/Math": { abs: () => null.missing } };
  const { kind, text } = answerOf("Math.abs(1)", { natives });
  assert.equal(kind, "unable");
  assert.match(text, /a fault of its own/);
});

test("the browser's own lack of memory is not the solution's", () => {
  const asFirefoxDoes = () => {
    throw "out of memory";
  };
  assert.equal(
    answerOf("Math.abs(1)", { natives: { "java/lang/Math": { abs: asFirefoxDoes } } }).kind,
    "unable",
  );
});

test("small objects count towards the memory", () => {
  let bytes = 0;
  const memoryWatcher = { beforeArray() {}, afterAllocating: (_, more) => (bytes += more) };
  answerOf("var all = new LinkedList<Object>(); while (all.size() < 1e6) all.add(null)", { memoryWatcher });
  // In a real JVM each node takes 24 bytes.
  assert.equal(Math.round(bytes / 1e6), 24);
});
