// What matters is in sight, and true: on a long river, on a phone and on paper.

import assert from "node:assert/strict";

import { follow, pageTest, press, type } from "./harness.js";
import { PAGE } from "./main-path.js";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

async function assertInSight(page, selector) {
  const { width, height } = page.viewportSize();
  const parts = await page.locator(selector).all();
  assert.ok(parts.length > 0, selector);
  for (const part of parts) {
    const box = await part.boundingBox();
    const isInside =
      box.x > -1 && box.y > -1 && box.x + box.width < width + 1 && box.y + box.height < height + 1;
    assert.ok(isInside, `${selector}: ${JSON.stringify(box)}`);
  }
}

pageTest("only a stone that is never reached is drawn so", async (page) => {
  await type(page, "0..1998,2100", false);
  await page.locator("#river .gap").first().waitFor();
  await press(page, "End");
  assert.deepEqual(await page.locator("#river .unreached .position").allTextContents(), ["2100"]);
  assert.equal(await page.locator("#river .column:has(.position):not(:has(.chip))").count(), 1);
});

pageTest("a river of 2,000 stones, written out, prints on one page", async (page) => {
  const printed = page.locator("#stones-in-print");
  const inARow = Array.from({ length: 2000 }, (_, stone) => stone);
  const spaced = inARow.map((stone) => Math.max(0, 2 * stone - 1));
  for (const stones of [inARow, spaced]) {
    await type(page, stones.join(), true);
    await printed.filter({ hasText: String(stones.at(-1)) }).waitFor({ state: "attached" });
    const pdf = await page.pdf();
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  }
  assert.match(await printed.textContent(), /^0,1,3,5,.* … .*,3997 \(2,000 stones\)$/);
});

pageTest(
  "on a phone, Be the frog and Watch bring the river into sight",
  async (page) => {
    await follow(page, "stones=0..9");
    await page.addStyleTag({ content: "footer { height: 1000px }" });
    for (const name of ["Be the frog", "Watch"]) {
      await page.locator("#stage > .title-bar").evaluate((bar) => bar.scrollIntoView());
      await press(page, name);
      await assertInSight(page, "#river, #choices:visible, .transport:visible");
    }
  },
  PHONE,
);

pageTest(
  "on a phone, Learn's reply is in sight with all the calls that it says are ringed",
  async (page) => {
    await page.goto(`${PAGE}#view=learn&lesson=3`);
    await page.locator("#learn-3 .ringed").waitFor();
    await press(page, "Twice");
    const named = (await page.textContent("#learn-3-reply")).match(/\d, \d(?=\))/g);
    assert.deepEqual(new Set(await page.locator("#learn-3 .ringed").allTextContents()), new Set(named));
    await assertInSight(page, "#learn-3-reply, #learn-3 .call");
  },
  PHONE,
);
