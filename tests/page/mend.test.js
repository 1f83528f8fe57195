// The mend in the page: the line first, the change on request, and Apply.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { startCdn } from "./cdn.js";
import { code, open, reportIs } from "./check-helpers.js";
import { PAGE } from "./main-path.js";

const cdn = await startCdn();
const browser = await chromium.launch({
  executablePath: process.env.BROWSER_PATH,
  args: [`--proxy-server=127.0.0.1:${cdn.port}`],
});
after(() => browser.close());
const page = await browser.newPage({ ignoreHTTPSErrors: true });
page.setDefaultTimeout(180_000);
await page.goto(`${PAGE}#view=check`);

/** Checks the memo's listing with its first `true` made false, and returns the line of that. */
async function checkWithASlip(ending) {
  const right = readFileSync(`listings/memo/frog_jump.${ending.replace("ts", "js")}`, "utf8");
  const faulty = right.replace("return true", "return false").replace("return True", "return False");
  await open(page, `frog.${ending}`, faulty);
  await page.click("#check");
  await reportIs(page, "wrong_answer");
  return right.split("\n").findIndex((line) => /return true/i.test(line)) + 1;
}

const mendLine = () => page.locator("#report[data-mend-line]").getAttribute("data-mend-line");

test("the line is marked, the change is shown when asked for, and Apply can be undone", async () => {
  const line = await checkWithASlip("js");
  assert.equal(await mendLine(), String(line));
  assert.match(await page.textContent(".faulty-line"), /return false/);
  assert.equal(await page.isVisible("#mend-after"), false);

  const faulty = await code(page);
  await page.click("#show-mend");
  assert.match(await page.textContent("#mend-after"), /return true/);
  await page.click("#apply-mend");
  assert.equal(await page.locator("[data-mend-line]").count(), 0);
  await page.click("#check");
  await reportIs(page, "accepted");
  assert.equal(await mendLine(), "");

  await page.getByRole("button", { name: "Undo", exact: true }).click();
  assert.equal(await code(page), faulty);
});

for (const ending of ["ts", "py", "cpp"]) {
  test(`a slip in a .${ending} file is mended`, async () => {
    const line = await checkWithASlip(ending);
    assert.equal(await mendLine(), String(line));
  });
}

test("the verdict comes first, and stays when the search is stopped", async () => {
  await checkWithASlip("cpp");
  await page.click("#stop");
  assert.equal(await mendLine(), "");
  assert.equal(await page.textContent("#report-title"), "Wrong answer");
});

test("slow lines are marked, and the river is not drawn", async () => {
  await open(page, "frog.py", "def canCross(stones):\n    while True:\n        sorted(range(999))\n");
  await page.click("#check");
  await reportIs(page, "time_limit");
  assert.match(await page.locator(".faulty-line").last().textContent(), /sorted/);
  assert.equal(await page.isVisible("#failing-river"), false);
});
