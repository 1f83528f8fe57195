// While an answer is hidden, there is only the river and Be the frog.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import {
  assertAccessible,
  follow,
  pageTest,
  pickExample,
  press,
  pressInMenu,
  sees,
  step,
  type,
  verdictIs,
  visit,
} from "./harness.js";

const scratch = mkdtempSync(join(tmpdir(), "frog-jump-hidden-"));
after(() => rmSync(scratch, { recursive: true }));

const TWO_RIVERS = "[0,1,3] [0,1,2,3,4,8]";
const ANSWERS =
  "[data-can-cross], [data-calls], #table *, #tree *, #code *, #cost *, #river .gap, #river .unreached";

async function assertHidden(page) {
  await sees(page, "#verdict", "hidden");
  assert.equal(await page.locator(ANSWERS).count(), 0);
  assert.equal(await page.locator(":is(#side, #methods, #player, #watch-mode, #ask):visible").count(), 0);
}

/** Returns what the saved file opens on. */
async function saveAndOpen(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    pressInMenu(page, "Save as one file"),
  ]);
  const path = join(scratch, "saved.html");
  await download.saveAs(path);
  await visit(page, pathToFileURL(path).href);
  return JSON.parse(readFileSync(path, "utf8").split('id="opening">')[1].split("</script>")[0]);
}

pageTest("a Yes and a No differ in nothing but their stones, whatever was on show before", async (page) => {
  const markups = [];
  for (const stones of ["0,1,3,5,6,8,12,17", "0,1,4,5,6,8,12,17"]) {
    await follow(page, `stones=${stones}&step=999`);
    await press(page, "Memo");
    await press(page, "End");
    await pressInMenu(page, "Hide the answer");
    await assertHidden(page);
    markups.push(
      await page.locator("#explore-screen").evaluate((screen) => {
        const copy = screen.cloneNode(true);
        for (const stone of copy.querySelectorAll("#stones-in-print, .column > :not(.hit)")) stone.remove();
        return copy.outerHTML;
      }),
    );
  }
  assert.equal(markups[0], markups[1]);
  await assertAccessible(page);
});

pageTest(
  "the engine is asked only for the game, and a crossing is compared with no route",
  async (page) => {
    await press(page, "Jump 1");
    await press(page, "Jump 1");
    await press(page, "Jump 1");
    assert.equal(await page.textContent("#caption"), "You crossed in 3 jumps!");
    const requests = await page.evaluate("requests");
    const questions = requests.flatMap((request) => Object.keys(JSON.parse(request).ask ?? {}));
    assert.deepEqual([...new Set(questions)], ["game"]);
  },
  {
    hash: "#stones=0..3&method=memo&answer=hidden",
    before: () => {
      const { encode } = TextEncoder.prototype;
      globalThis.requests = [];
      TextEncoder.prototype.encode = function (text) {
        globalThis.requests.push(text);
        return encode.call(this, text);
      };
    },
  },
);

pageTest("a link goes to its method and step once the answer is shown", async (page) => {
  await follow(page, "stones=0..7,14&step=9&method=memo&answer=hidden");
  await press(page, "Jump 1");
  await page.reload();
  await assertHidden(page);
  await press(page, "Show the answer");
  await sees(page, "#methods [aria-pressed=true]", "Memo");
  assert.equal(await step(page), 9);
  await type(page, "0,1", true);
});

pageTest("each river is revealed by itself, after a reload and an undo too", async (page) => {
  await follow(page, `answer=hidden&stones=${TWO_RIVERS}`);
  await press(page, "Show the answer");
  await page.reload();
  await verdictIs(page, true);
  await press(page, "Next");
  await assertHidden(page);
  await pickExample(page, "Classic");
  await press(page, "Show the answer");
  await press(page, "Undo edit");
  await assertHidden(page);
  await press(page, "Previous");
  await verdictIs(page, true);
});

pageTest("a saved file holds no answer that is hidden, and can still show each", async (page) => {
  await type(page, TWO_RIVERS, true);
  await pressInMenu(page, "Hide the answer");
  const opening = await saveAndOpen(page);
  assert.deepEqual(Object.keys(opening).sort(), ["game", "index", "link", "revealed", "river", "text"]);
  assert.deepEqual(opening.river, { text: "0,1,3", stones: [0, 1, 3] });
  await assertHidden(page);

  await page.goto(`${page.url().split("#")[0]}#view=learn&lesson=2`);
  await page.click("#screens [data-to=explore]");
  await press(page, "Show the answer");
  await sees(page, "#code", "canCross");
  await visit(page, page.url());
  await verdictIs(page, true);
  await saveAndOpen(page);
  await verdictIs(page, true);
  await press(page, "Next");
  await assertHidden(page);
});

pageTest("a link hides the answer where there is no WebAssembly", assertHidden, {
  hash: "#answer=hidden",
  before: "delete globalThis.WebAssembly",
});
