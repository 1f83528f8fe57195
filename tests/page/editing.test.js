import assert from "node:assert/strict";

import { assertAccessible, clickRiver, pageTest, press, sees, type, verdictIs } from "./harness.js";
import { mainPath, SEEN_ON_THE_MAIN_PATH } from "./main-path.js";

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
  await press(page, "Save as one file");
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
  await page.fill("#position", "4");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#stones"), "a = [0, 1, 3]\nb = [0, 1, 2, 4]");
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
  await page.getByLabel("Speed").selectOption("30");
  const { x, y, width, height } = await page.locator('#river [data-position="5"] .hit').boundingBox();
  await press(page, "Play");
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 250 });
  assert.equal(await page.inputValue("#stones"), "0..4,6..12");
});

pageTest("each common mistake loads its river", async (page) => {
  const buttons = await page.locator("#mistakes button").all();
  assert.ok(buttons.length >= 6);
  for (const button of buttons) {
    const [, river, answer] = /Try (\S+) \(the answer is (\w+)\)/.exec(await button.textContent());
    await button.click();
    await verdictIs(page, answer);
    assert.equal(await page.inputValue("#stones"), river);
  }
});
