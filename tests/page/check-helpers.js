// What the tests of Check do, as a user would. Their solutions are in JavaScript, which needs no download.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const IN_CHECK = { hash: "#view=check" };
export const RIGHT = readFileSync("listings/frog_jump.js", "utf8");
export const FAULTY = readFileSync("tests/solutions/wrong_answer/first_jump_may_be_two.js", "utf8");
export const RUST = readFileSync("listings/frog_jump.rs", "utf8");
export const THROWS = `function canCross(stones) {
  console.log("<img src=x>");
  return stones.nothing.length > 0;
}`;
export const NEVER_ENDS = "function canCross(stones) { for (;;); }";

export const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const reportIs = (page, verdict) => page.locator(`#report[data-verdict="${verdict}"]`).waitFor();
export const goTo = (page, name) => page.getByRole("link", { name }).click();

export async function assertNoVerdict(page) {
  assert.equal(await page.locator("[data-verdict], [data-mistake]").count(), 0);
}

export async function open(page, name, contents) {
  await page.setInputFiles("#my-file", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function check(page, text, verdict) {
  await open(page, "frog.js", text);
  await page.click("#check");
  await reportIs(page, verdict);
}

export async function paste(page, text) {
  await page.focus(".cm-content");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function reload(page) {
  await page.reload();
  await page.locator(".cm-content").waitFor();
}
