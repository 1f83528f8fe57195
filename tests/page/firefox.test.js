import assert from "node:assert/strict";
import { after, test } from "node:test";

// Playwright drives only its own build of Firefox.
import puppeteer from "puppeteer-core";

import { startCdn } from "./cdn.js";
import { assertEveryLanguageChecks, checkInPage, withServer } from "./check-path.js";
import { assertAClassIsGraded, gradeInPage } from "./class-path.js";
import { mainPath, PAGE, SEEN_ON_THE_MAIN_PATH } from "./main-path.js";
import { assertCopyingWorks, assertDraftSurvivesWithItsUndo, assertUndoWorks } from "./undo-path.js";

const cdn = await startCdn();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.BROWSER_PATH,
  acceptInsecureCerts: true,
  protocolTimeout: 600_000,
  extraPrefsFirefox: {
    "network.proxy.type": 1,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": cdn.port,
  },
});
after(() => browser.close());

async function checkEveryLanguage(url) {
  const page = await browser.newPage();
  await page.goto(`${url}#view=check`);
  await assertEveryLanguageChecks((file) => page.evaluate(checkInPage, file));
  await page.close();
}

test("the main path in Firefox", { timeout: 180_000 }, async () => {
  const page = await browser.newPage();
  await page.goto(PAGE);
  assert.deepEqual(await page.evaluate(mainPath), SEEN_ON_THE_MAIN_PATH);
});

test("undo and the clipboard in Firefox", { timeout: 180_000 }, async () => {
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.waitForSelector("#river .frog");
  const user = {
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    async withControl(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    text: () => page.$eval("#stones", (box) => box.value),
    code: async () => (await page.waitForSelector(".cm-content")).evaluate((editor) => editor.textContent),
    reload: () => page.reload(),
  };
  await assertUndoWorks(user);
  await assertCopyingWorks(user);
  await user.click("#screens [data-to=check]");
  await assertDraftSurvivesWithItsUndo(user);
});

test("each language is checked in Firefox, from disk", () => checkEveryLanguage(PAGE));

test("each language is checked in Firefox, from serve", () => withServer(checkEveryLanguage));

test("a class is graded in Firefox", async () => {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#view=check`);
  await assertAClassIsGraded((files) => page.evaluate(gradeInPage, files));
});
