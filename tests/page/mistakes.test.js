// Learn's common mistakes. `tests/cli/mistakes.rs` runs the programs themselves.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import { assertAccessible, CLIPBOARD, clipboard, pageTest, press, sees } from "./harness.js";

const STONE_ONLY = "Remembering only the stone";
const GREEDY = "Being greedy";

const entry = (page, title) => page.locator("#mistakes > li", { hasText: title });

async function goToMistakes(page, otherKeys = "") {
  await page.evaluate((hash) => (location.hash = hash), `#view=learn&lesson=mistakes${otherKeys}`);
  await page.locator("#mistakes .frog").first().waitFor();
}

pageTest("each mistake shows its wrong line, and its river with both answers", async (page) => {
  await goToMistakes(page);
  const stoneOnly = entry(page, STONE_ONLY);
  assert.equal(await stoneOnly.locator(".wrong-lines").textContent(), "key = stone\n");
  assert.deepEqual(await stoneOnly.locator("dd").allTextContents(), ["0,1,2,3,6", "true", "false"]);
  assert.deepEqual(await stoneOnly.locator(".position").allTextContents(), ["0", "1", "2", "3", "6"]);
  assert.equal(await page.locator("#mistakes .frog").count(), readdirSync("listings/mistakes").length);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
});

pageTest(
  "the test cases are rivers, one a line",
  async (page) => {
    await goToMistakes(page);
    await press(page, "Copy test cases");
    await sees(page, "#cases-note", "Copied");
    assert.match(await clipboard(page), /^(\[0(,\d+)+\]\n){3,8}$/);
  },
  CLIPBOARD,
);

pageTest("a mistake does not give away an answer that is hidden", async (page) => {
  await goToMistakes(page, "&stones=0,1,2,3,6&answer=hidden");
  const stoneOnly = entry(page, STONE_ONLY);
  assert.deepEqual(await stoneOnly.locator("dd").allTextContents(), ["0,1,2,3,6"]);
  assert.doesNotMatch(await stoneOnly.innerHTML(), /true|false|cross|<svg/);
  assert.equal(await entry(page, GREEDY).locator("dd").count(), 3);

  await goToMistakes(page, "&stones=0,1,2,3,6");
  await stoneOnly.locator(".frog").waitFor();
  assert.equal(await stoneOnly.locator("dd").count(), 3);
});

pageTest("no card gives away any hidden river of a text", async (page) => {
  await goToMistakes(page, "&answer=hidden&stones=[0,1] [0,1,2,3,6] [0,1,2,3,4,7]");
  for (const title of [STONE_ONLY, GREEDY]) assert.equal(await entry(page, title).locator("dd").count(), 1);
});

pageTest(
  "test cases that cannot be copied are shown one a line, within the page",
  async (page) => {
    await goToMistakes(page);
    await press(page, "Copy test cases");
    const shown = page.locator("#cases-note .to-copy");
    const { width, height } = await shown.boundingBox();
    const selected = await page.evaluate("getSelection().toString()");
    const lines = selected.trim().split("\n");
    assert.ok(lines.length >= 3 && lines.every((line) => /^\[[\d,]+\]$/.test(line)));
    assert.ok(width > 300 && height > 12 * lines.length && height < 24 * lines.length);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
    await assertAccessible(page);
  },
  { viewport: { width: 390, height: 700 }, before: "delete Navigator.prototype.clipboard" },
);

pageTest("the list is where it was left, by Back or by the link to Learn", async (page) => {
  await goToMistakes(page);
  const mend = page.getByRole("button", { name: "Mend it" }).nth(6);
  await mend.scrollIntoViewIfNeeded();
  const place = await page.evaluate("scrollY");
  assert.ok(place > 500);
  for (const comeBack of [() => page.goBack(), () => page.click("#screens [data-to=learn]")]) {
    await mend.click();
    await page.locator(".cm-content").waitFor();
    await comeBack();
    await mend.waitFor();
    assert.equal(await page.evaluate("scrollY"), place);
  }
});

pageTest("a picture that is left with no width draws nothing, and logs no error", async (page) => {
  await goToMistakes(page);
  await page.addStyleTag({ content: ".mistake-picture { width: 0 }" });
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  assert.equal(await page.locator('#mistakes [width^="-"], #mistakes [rx^="-"]').count(), 0);
});
