// The common mistakes as exercises in Check. Those that need Python to run are in `runtimes.test.js`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { check, code, FAULTY, IN_CHECK } from "./check-helpers.js";
import { assertAccessible, pageTest, press, sees } from "./harness.js";

const programOf = (name) => readFileSync(`listings/mistakes/${name}.py`, "utf8");

async function mend(page, name) {
  await page.evaluate(() => (location.hash = "#view=learn&lesson=mistakes"));
  await page.click(`button[aria-describedby="mistake-${name}"]`);
  await sees(page, "#draft-title:visible", await page.textContent(`#mistake-${name}`));
}

pageTest(
  "an exercise has its card's title and river, and leaves the user's own draft alone",
  async (page) => {
    await page.fill("#my-stones", "0,1,9");
    await check(page, FAULTY, "wrong_answer");
    await mend(page, "stone_without_jump");
    assert.equal(await code(page), programOf("stone_without_jump"));
    assert.deepEqual(
      [await page.textContent("#exercise-river"), await page.inputValue("#my-stones")],
      ["0,1,2,3,6", "0,1,2,3,6"],
    );
    assert.equal(await page.locator("#findings:visible, [data-verdict], .faulty-line").count(), 0);
    await assertAccessible(page);

    await press(page, "Back to my own code");
    assert.deepEqual([await code(page), await page.inputValue("#my-stones")], [FAULTY, "0,1,9"]);
  },
  IN_CHECK,
);

pageTest("each exercise opens as it was left, and can be started again", async (page) => {
  await mend(page, "greedy");
  await page.focus(".cm-content");
  await page.keyboard.type("# So far. ");
  await mend(page, "first_jump");
  await page.reload();
  await mend(page, "greedy");
  assert.equal(await code(page), `# So far. ${programOf("greedy")}`);
  await press(page, "Start it again");
  assert.equal(await code(page), programOf("greedy"));
  await press(page, "Undo");
  assert.match(await code(page), /^# So far/);
});

pageTest("Write it in Check opens on the empty function, with its hints", async (page) => {
  await mend(page, "greedy");
  await page.evaluate(() => (location.hash = "#view=learn&lesson=5"));
  await press(page, "Write it in Check");
  await page.locator("#next-hint").waitFor();
  assert.doesNotMatch(await code(page), /one mistake/);
  assert.equal(await page.inputValue("#my-stones"), "");
});

pageTest(
  "a guess links to its card",
  async (page) => {
    await check(page, FAULTY, "wrong_answer");
    await page.click("#to-card");
    await page.locator("#mistake-first_jump:focus").waitFor();
  },
  IN_CHECK,
);
