import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  assertAccessible,
  clickRiver,
  openMenu,
  pageTest,
  pickExample,
  pickInMenu,
  press,
  pressInMenu,
  step,
  sees,
  type,
  verdictIs,
} from "./harness.js";
import { mainPath, PAGE, SEEN_ON_THE_MAIN_PATH } from "./main-path.js";
import { assertUndoWorks } from "./undo-path.js";

pageTest("the main path", async (page) => {
  assert.deepEqual(await page.evaluate(mainPath), SEEN_ON_THE_MAIN_PATH);
});

pageTest("typing gives the verdict and its figures", async (page) => {
  assert.equal(await page.getByLabel("stones (sorted, comma-separated)").inputValue(), "0,1,3,5,6,8,12,17");
  await sees(page, "#proof", "0 → 1 → 3 → 5 → 8 → 12 → 17");
  await type(page, "Input: stones = [0,1,2,3,4,8,9,11]", false);
  await sees(page, "#proof", "The next stone, 8, is 4 away");
  await type(page, "0..12", true);
  assert.deepEqual(await page.locator("#figures dd").allTextContents(), ["5", "186"]);
  await type(page, "0..30,60", false);
  assert.equal(await page.getAttribute("#cost", "data-calls"), "4680960");
  await sees(page, "#cost", /Recursion: 4,680,960 calls.*for 134 states/);
});

pageTest("a bad paste is shown in place, as text, and nothing stands as current", async (page) => {
  await page.fill("#stones", "0,1,<img/src/onerror>,5");
  await sees(page, "#problem", "Line 1, column 5: <img/src/onerror> is not a number");
  assert.equal(
    await page.locator("#problem img, [data-can-cross], [data-calls], #code [aria-current]").count(),
    0,
  );
  await sees(page, "#caption", "the river from before");
  await clickRiver(page, 3);
  await pressInMenu(page, "Save as one file");
  await sees(page, "#shared", "Not saved");
  await assertAccessible(page);
  await page.reload();
  await sees(page, "#problem", "is not a number");
  await type(page, "0,1", true);
  assert.equal(await page.textContent("#problem"), "");
});

pageTest("the limits point to solve", async (page) => {
  await type(page, "0..4999", true);
  await sees(page, "#routes summary", "about");
  await page.fill("#stones", "0..5000");
  await sees(page, "#problem", /5,001 stones.*frog-jump solve/);
  await page.fill("#stones", `0,1${" ".repeat(1 << 20)}`);
  await sees(page, "#problem", /1 MiB.*frog-jump solve/);
});

pageTest("stones come and go by click and by keyboard, and the rest of the text stays", async (page) => {
  await type(page, "a = [0, 1, 3]\nb = [0, 2]", true);
  await press(page, "Next");
  await verdictIs(page, false);
  await clickRiver(page, 1);
  await openMenu(page);
  await page.fill("#position", "4");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#stones"), "a = [0, 1, 3]\nb = [0, 1, 2, 4]");
  await page.keyboard.press("Escape");
  await page.goBack();
  await sees(page, "#verdict", "3 stones, 0 to 2");
  assert.equal(await page.inputValue("#stones"), "a = [0, 1, 3]\nb = [0, 1, 2]");
  await press(page, "Random");
  await sees(page, "#verdict", /\((9|1\d) stones/);
  await press(page, "Undo edit");
  await sees(page, "#which-river", "River 2 of 2");
});

pageTest("a click is not lost while the river is being redrawn", async (page) => {
  await type(page, "0..12", true);
  await pickInMenu(page, "Speed", "30");
  const { x, y, width, height } = await page.locator('#river [data-position="5"] .hit').boundingBox();
  await press(page, "Play");
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 250 });
  assert.equal(await page.inputValue("#stones"), "0..4,6..12");
});

pageTest("Undo edit and Ctrl+Z take back one edit at a time", (page) =>
  assertUndoWorks({
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    withControl: (key) => page.keyboard.press(`Control+${key}`),
    text: () => page.inputValue("#stones"),
  }),
);

pageTest("Undo edit and Redo appear when they apply", async (page) => {
  const shown = () => page.locator("#box-row button:visible").allTextContents();
  assert.deepEqual(await shown(), []);
  await pickExample(page, "Many routes");
  assert.deepEqual(await shown(), ["Undo edit"]);
  await press(page, "Undo edit");
  assert.deepEqual(await shown(), ["Redo", "Undo edit"]);
  await page.keyboard.press("Control+Shift+Z");
  assert.equal(await page.inputValue("#stones"), "0..12");
});

for (const [when, hash] of [
  ["the start", ""],
  ["a middle step", "&step=244000"],
  ["the end", "&step=999999"],
]) {
  pageTest(
    `an edit at the far end leaves the picture where it is, at ${when}`,
    async (page) => {
      const inSight = () => page.locator("#river .position").allTextContents();
      const [before, stepBefore] = [await inSight(), await step(page)];
      const removed = before.at(-3);
      assert.ok(Number(removed) > 1900);
      await clickRiver(page, removed);
      await sees(page, "#verdict", "1,999 stones");
      assert.deepEqual(
        await inSight(),
        before.filter((position) => position !== removed),
      );
      assert.ok(Math.abs((await step(page)) - stepBefore) < 1000);
      await press(page, "Play");
      const frog = await page.locator("#river .frog").boundingBox();
      assert.ok(frog.x > 0 && frog.x < 700);
    },
    { hash: `#stones=0..1998,2100${hash}`, reducedMotion: "reduce" },
  );
}

pageTest("stones can be added in a frame that allows only scripts", async (page) => {
  await page.evaluate(
    (source) => {
      const frame = Object.assign(document.createElement("iframe"), { width: 1200, height: 700 });
      frame.sandbox = "allow-scripts";
      frame.srcdoc = source;
      document.body.replaceChildren(frame);
      return new Promise((resolve) => frame.addEventListener("load", () => resolve()));
    },
    readFileSync(new URL(PAGE), "utf8"),
  );
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.locator("#river .frog").waitFor();
  await openMenu(frame);
  await frame.fill("#position", "2");
  await press(frame, "Add or remove");
  assert.equal(await frame.inputValue("#stones"), "0,1,2,3,5,6,8,12,17");
});
