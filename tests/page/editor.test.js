// Writing in Check: indents, code that arrives at once, and hints.

import assert from "node:assert/strict";

import { code, IN_CHECK, open, reportIs, RIGHT } from "./check-helpers.js";
import { assertAccessible, pageTest, press, sees } from "./harness.js";

pageTest(
  "Enter follows the code's own indent",
  async (page) => {
    for (const [name, unit] of [
      ["tabs.py", "\t"],
      ["two.py", "  "],
    ]) {
      await open(page, name, `def canCross(stones):\n${unit}if stones:`);
      await sees(page, "#draft-note", name);
      await page.locator(".cm-content").press("ControlOrMeta+End");
      await page.keyboard.press("Enter");
      await page.keyboard.type("pass");
      assert.equal((await code(page)).split("\n").at(-1), `${unit}${unit}pass`);
    }
  },
  IN_CHECK,
);

pageTest(
  "a whole solution takes the starter's place, as inserted text and after a word",
  async (page) => {
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.type("hello");
    await page.keyboard.insertText(RIGHT);
    await sees(page, "#draft-note", "JavaScript");
    assert.equal(await code(page), RIGHT);
  },
  IN_CHECK,
);

pageTest(
  "a method alone goes inside the starter's class",
  async (page) => {
    await page.focus(".cm-content");
    await page.keyboard.insertText("def canCross(self, stones):\n    return True");
    await sees(page, ".cm-content", "return True");
    assert.equal(await code(page), "class Solution:\n    def canCross(self, stones):\n        return True");
  },
  IN_CHECK,
);

pageTest(
  "a language that the judge does not know is called by its name, and not checked",
  async (page) => {
    await page.focus(".cm-content");
    await page.keyboard.insertText(
      "public class Solution {\n public bool CanCross(int[] stones) { return true; }\n}",
    );
    await page.click("#check");
    await reportIs(page, "not_checked");
    await sees(page, "#elsewhere-title", "cannot run C#");
    assert.equal(await page.isVisible("#command"), false);
  },
  IN_CHECK,
);

pageTest(
  "hints come one at a time, and their skeleton is right once its blanks are filled",
  async (page) => {
    await page.selectOption("#language", "typescript");
    for (const [nth, title] of ["state", "start", "step", "Looking", "skeleton"].entries()) {
      assert.equal(await page.locator("#hint-list li").count(), nth);
      await page.click("#next-hint");
      await sees(page, "#hint-list li:last-child b", title);
    }
    await assertAccessible(page);
    await press(page, "Put it in the editor");
    const fillings = ["0", "k - 1", "k", "k + 1", "stone + jump", "jump", "stones.at(-1)"];
    await open(
      page,
      "a.ts",
      (await code(page)).replaceAll("____", () => fillings.shift()),
    );
    await page.click("#check");
    await reportIs(page, "accepted");
  },
  IN_CHECK,
);
