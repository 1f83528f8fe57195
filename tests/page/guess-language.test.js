// What Check makes of pasted code, with no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { guessLanguage, unknownLanguageOf } from "../../web/js/check/editor/guess-language.js";
import { replacesStarter, withClass } from "../../web/js/check/editor/placing.js";
import { languageOfFile } from "../../web/js/check/languages.js";

test("other languages are called by their own names", () => {
  for (const [title, text] of [
    ["C#", "public class Solution {\n  public bool CanCross(int[] stones) {}\n}"],
    ["C", "#include <stdlib.h>\nbool canCross(int* stones, int stonesSize) {}"],
    ["Kotlin", "class Solution {\n  fun canCross(stones: IntArray): Boolean { var k = 0 }\n}"],
    ["Swift", "class Solution {\n  func canCross(_ stones: [Int]) -> Bool {}\n}"],
    ["Ruby", "def can_cross(stones)\n  true\nend"],
  ]) {
    assert.deepEqual([unknownLanguageOf({ text, fileName: "" }), guessLanguage(text)], [title, undefined]);
  }
});

test("no solution in one of the judge's languages is taken for another", () => {
  const names = readdirSync("tests/solutions", { recursive: true }).filter(languageOfFile);
  assert.ok(names.length > 100);
  for (const fileName of names) {
    const text = readFileSync(`tests/solutions/${fileName}`, "utf8");
    assert.equal(unknownLanguageOf({ text, fileName }), undefined, fileName);
  }
});

test("only a starter with a word in it at most gives way, and only to a solution", () => {
  const starter = "var canCross = function(stones) {\n  WORD\n};";
  assert.equal(replacesStarter("def canCross(stones): pass", starter), true);
  assert.equal(replacesStarter("const canCross = (stones) => true;", starter), true);
  assert.equal(replacesStarter("let canCross = false; return canCross(stones, 0, 0);", starter), false);
  assert.equal(
    replacesStarter("def canCross(stones): pass", starter.replace("WORD", "k += 1;".repeat(9))),
    false,
  );
});

test("methods get a class, and what would change its meaning in one does not", () => {
  const method = "bool canCross(vector<int>& s) {\n  return 1;\n}";
  assert.equal(
    withClass(`#include <set>\n${method}`, "cpp"),
    "#include <set>\nclass Solution {\npublic:\n  bool canCross(vector<int>& s) {\n    return 1;\n  }\n};",
  );
  assert.equal(
    withClass("def canCross(self, s):\n        pass\n    def go(self): pass", "python"),
    "class Solution:\n    def canCross(self, s):\n        pass\n    def go(self): pass",
  );
  for (const text of [
    `const int N = 9;\n${method}`,
    `${method}\nint main() {}`,
    `bool less() {}\n${method}`,
    `struct A { ${method} };`,
  ]) {
    assert.equal(withClass(text, "cpp"), text);
  }
});
