// Drafts: whose they are, how long they last, and the ways back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { check, code, FAULTY, goTo, IN_CHECK, open, paste, reload, RIGHT, RUST } from "./check-helpers.js";
import { assertAccessible, CLIPBOARD, pageTest, press, sees, visit } from "./harness.js";
import { PAGE } from "./main-path.js";

const KEEP = "Keep my code on this computer";

async function write(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await visit(tab, `${PAGE}#view=check`);
  return tab;
}

const asksFirst = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const keptCount = (page) => page.evaluate(() => localStorage.length);
const undo = (page) => page.locator(".cm-content").press("ControlOrMeta+z");
const shown = async (page) => [await page.inputValue("#language"), await code(page)];

pageTest(
  "each language has its draft, which survives a reload with its history",
  async (page) => {
    await write(page, "return 'mine'");
    const mine = await shown(page);
    await open(page, "first.js", FAULTY);
    await sees(page, "#draft-note", "first.js");
    await open(page, "second.js", RIGHT);
    await sees(page, "#draft-note", "It replaced what was here");
    await reload(page);
    assert.deepEqual(await shown(page), ["javascript", RIGHT]);
    await undo(page);
    assert.equal(await code(page), FAULTY);
    await page.selectOption("#language", "python");
    assert.deepEqual(await shown(page), mine);
  },
  IN_CHECK,
);

pageTest(
  "Undo takes back a paste of another language, and has a button",
  async (page) => {
    await write(page, "return 'mine'");
    const mine = await shown(page);
    await page.keyboard.press("ControlOrMeta+a");
    await paste(page, RUST);
    await sees(page, "#draft-note", "went into your Rust draft");
    await undo(page);
    assert.deepEqual(await shown(page), mine);

    await open(page, "frog.py", "pass");
    await press(page, "Undo");
    assert.deepEqual(await shown(page), mine);
  },
  { ...IN_CHECK, ...CLIPBOARD },
);

pageTest(
  "by default nothing leaves the tab, and closing it asks until the code is downloaded",
  async (page) => {
    assert.equal(await asksFirst(page), false);
    await write(page, "return 'mine'");
    assert.doesNotMatch(await code(await newTab(page)), /mine/);
    assert.deepEqual([await keptCount(page), await asksFirst(page)], [0, true]);

    await goTo(page, "Explore");
    await page.reload();
    await page.locator(".cm-content").waitFor({ state: "attached" });
    assert.equal(await asksFirst(page), true);

    await goTo(page, "Check your code");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download my code")]);
    assert.equal(download.suggestedFilename(), "solution.py");
    assert.equal(readFileSync(await download.path(), "utf8"), await code(page));
    assert.equal(await asksFirst(page), false);
    await write(page, "!");
    assert.equal(await asksFirst(page), true);
  },
  IN_CHECK,
);

pageTest(
  "kept code opens in a new tab, no tab writes over another's, and turning it off forgets all",
  async (page) => {
    await write(page, "return 1");
    await page.getByLabel(KEEP).check();
    const other = await newTab(page);
    assert.match(await code(other), /return 1$/);
    await write(other, "2");
    await page.waitForFunction(() => JSON.stringify(localStorage).includes("return 12"));
    await write(page, "3");
    assert.equal(await asksFirst(page), false);

    await page.selectOption("#other-kept", { index: 1 });
    assert.match(await code(page), /return 12$/);
    await page.selectOption("#other-kept", { index: 1 });
    assert.match(await code(page), /return 13$/);
    assert.equal(await other.isVisible("#not-kept"), false);
    await page.getByLabel(KEEP).uncheck();
    assert.deepEqual([await keptCount(page), await asksFirst(page)], [0, true]);
    assert.doesNotMatch(await code(await newTab(page)), /return/);
  },
  IN_CHECK,
);

function storeInTheFirstFormat() {
  if (window !== top || location.protocol !== "file:" || localStorage.length > 0) return;
  const drafts = [
    { text: "oldest", language: "cpp", fileName: "", rivers: "0,2" },
    { text: "half mended", language: "python", fileName: "exercise_greedy.py", rivers: "0,1" },
    { text: "latest", language: "cpp", fileName: "frog.cpp", rivers: "0,1,3" },
  ];
  for (const [time, draft] of drafts.entries()) {
    localStorage.setItem(`frog-jump draft a${time}`, JSON.stringify({ time, draft }));
  }
}

pageTest(
  "drafts of the first format count as kept, and each can be got back",
  async (page) => {
    assert.deepEqual(await shown(page), ["cpp", "latest"]);
    assert.deepEqual(
      [await page.inputValue("#my-stones"), await page.getByLabel(KEEP).isChecked()],
      ["0,1,3", true],
    );
    await assertAccessible(page);
    for (const [label, text] of [
      [/^solution.cpp/, "oldest"],
      [/^exercise_greedy/, "half mended"],
      [/^frog.cpp/, "latest"],
    ]) {
      const labels = await page.locator("#other-kept option").allTextContents();
      await page.selectOption("#other-kept", { index: labels.findIndex((each) => label.test(each)) });
      assert.equal(await code(page), text);
    }
    assert.equal(await page.inputValue("#my-stones"), "0,1,3\n0,2");
    assert.equal(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => / a\d$/.test(key)).length),
      3,
    );
  },
  { ...IN_CHECK, before: storeInTheFirstFormat },
);

function refuseStorage() {
  const get = () => {
    throw new DOMException("refused", "SecurityError");
  };
  if (window !== top) return;
  for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
}

pageTest(
  "with no storage it says so, and still checks and takes back",
  async (page) => {
    await open(page, "first.js", RIGHT);
    await check(page, FAULTY, "wrong_answer");
    await sees(page, "#not-kept:visible", "does not let the page keep");
    await undo(page);
    await page.getByLabel(KEEP).click();
    assert.deepEqual([await code(page), await page.getByLabel(KEEP).isChecked()], [RIGHT, false]);
  },
  { ...IN_CHECK, before: refuseStorage },
);
