// Damaged links, and what the page says of a link or a file that it gives.

import assert from "node:assert/strict";

import {
  assertAccessible,
  CLIPBOARD,
  follow,
  pageTest,
  press,
  pressInMenu,
  sees,
  step,
  verdictIs,
} from "./harness.js";
import { PAGE } from "./main-path.js";

const isAnswerShown = async (page) => (await page.locator("[data-can-cross]").count()) > 0;

pageTest("a damaged link opens on what was meant", async (page) => {
  const link = "stones=0,1,3&step=2&answer=hidden";
  for (const damaged of [`${link}).`, `${link}>`, link.replaceAll("&", "&amp;"), encodeURIComponent(link)]) {
    await follow(page, damaged);
    assert.equal(await page.inputValue("#stones"), "0,1,3");
    assert.equal(await isAnswerShown(page), false);
    assert.ok(await page.isHidden("#link-note"));
    await press(page, "Show the answer");
    assert.equal(await step(page), 2);
  }
});

pageTest("a link that is cut short says so, and shows no answer", async (page) => {
  await follow(page, "stones=0,1,3&answer=hid");
  await sees(page, "#link-note", "cut short");
  assert.equal(await isAnswerShown(page), false);
  await assertAccessible(page);
  await page.goto(`${PAGE}#stones=0,2&lang=<b>cobol`);
  await sees(page, "#link-note", "“lang=<b>cobol”");
  await verdictIs(page, false);
  await page.click("#screens [data-to=learn]");
  assert.ok(await page.isHidden("#link-note"));
});

pageTest("the note on a faulty link is true", async (page) => {
  await follow(page, "stones=0,1,5,3");
  await sees(page, "#caption", "Mend the stones");
  assert.doesNotMatch(await page.innerText("main"), /Undo edit|from before/);
  await follow(page, "stones=0,2&lang=c++");
  await sees(page, "#link-note", "“lang=c++”");
  await verdictIs(page, false);
  await page.goto(`${PAGE}#view=learn&lesson=9`);
  await sees(page, "#link-note", "“lesson=9”");
  assert.ok(await page.isVisible("#learn-1"));
});

pageTest(
  "Save and Copy link say that a game's jumps are not kept",
  async (page) => {
    await pressInMenu(page, "Save as one file");
    await sees(page, "#shared", "opens as it was when you saved it");
    await page.keyboard.press("Escape");
    await press(page, "Jump 1");
    await pressInMenu(page, "Save as one file");
    await sees(page, "#shared", /opens on these stones.*the frog will start on 0/);
    await pressInMenu(page, "Copy link");
    await sees(page, "#shared", /^Copied.*the frog will start on 0/s);
  },
  { ...CLIPBOARD, hash: "#mode=game" },
);
