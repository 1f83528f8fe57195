import assert from "node:assert/strict";
import { test } from "node:test";

// Playwright drives only its own build of Firefox.
import puppeteer from "puppeteer-core";

import { mainPath, PAGE, SEEN_ON_THE_MAIN_PATH } from "./main-path.js";

test("the main path in Firefox", { timeout: 180_000 }, async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.BROWSER_PATH });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(PAGE);
  assert.deepEqual(await page.evaluate(mainPath), SEEN_ON_THE_MAIN_PATH);
});
