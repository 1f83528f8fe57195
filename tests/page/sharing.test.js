import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import {
  assertAccessible,
  CLIPBOARD,
  clipboard,
  frogJump,
  pageTest,
  pickInMenu,
  pickLanguage,
  press,
  pressInMenu,
  sees,
  step,
  type,
  verdictIs,
  visit,
} from "./harness.js";
import { PAGE } from "./main-path.js";

const scratch = mkdtempSync(join(tmpdir(), "frog-jump-page-"));
after(() => rmSync(scratch, { recursive: true }));

async function saveAndOpen(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    pressInMenu(page, "Save as one file"),
  ]);
  await download.saveAs(join(scratch, "saved.html"));
  await visit(page, pathToFileURL(join(scratch, "saved.html")).href);
}

function exported(text) {
  writeFileSync(join(scratch, "exported.html"), frogJump("explain", "--html", text));
  return pathToFileURL(join(scratch, "exported.html")).href;
}

pageTest(
  "a link keeps the state",
  async (page) => {
    await sees(
      page,
      "#caption",
      "On 1 after a jump of 1, the frog can jump 1 or 2. A jump of 1 ends in the water",
    );
    await sees(page, "#code [aria-current]", "continue; // water");
    await pickInMenu(page, "Step by", "stone");
    await pickLanguage(page, "C++");
    await press(page, "Be the frog");
    await pressInMenu(page, "Copy link");
    await sees(page, "#shared", "only on this computer");
    const link = await clipboard(page);
    assert.equal(link, `${PAGE}#stones=0,1,3&step=3&lang=cpp&by=stone&mode=game`);
    await visit(page, link);
    await sees(page, "#caption", "You are the frog");
    await press(page, "Watch");
    await sees(page, "#caption", "It lands on 3");
    await page.goto(`${PAGE}#stones=0%2C2&step=nonsense&lang=cobol`);
    await verdictIs(page, false);
  },
  { ...CLIPBOARD, hash: "#stones=0,1,3&step=2&lang=rust" },
);

pageTest("a saved file opens as it was, takes other stones, and saves again", async (page) => {
  await type(page, "[0,1]\n[0,1,2,3,4,8,9,11]", true);
  for (const name of ["Next", "Memo", "Forward", "Forward"]) await press(page, name);
  await saveAndOpen(page);
  await verdictIs(page, false);
  await sees(page, "#which-river", "River 2 of 2");
  await sees(page, "#methods [aria-pressed=true]", "Memo");
  assert.equal(await step(page), 2);
  await type(page, "0..9", true);
  await saveAndOpen(page);
  await sees(page, "#verdict", "10 stones");
});

pageTest("nothing is painted before a link has been read", async (page) => {
  const source = readFileSync(new URL(PAGE), "utf8");
  const cutShort = join(scratch, "still-loading.html");
  writeFileSync(cutShort, source.slice(0, source.indexOf('<script type="application/json" id="content">')));
  await page.goto(pathToFileURL(cutShort).href);
  assert.ok(await page.getByText("Yes: the frog reaches 17").isVisible());
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(cutShort).href}#answer=hidden`);
  assert.ok(await page.getByText("Yes: the frog reaches 17").isHidden());
});

pageTest("serve and explain --html give this page", async (page) => {
  await visit(page, exported("[0,2] [0,1]"));
  await sees(page, "#which-river", "River 1 of 2");
  await type(page, "0,1,3", true);

  const server = spawn(process.env.FROG_JUMP, ["serve", "--port", "0", "--no-open", "0,2"]);
  const [url] = await once(createInterface(server.stdout), "line");
  await visit(page, url).finally(() => server.kill());
  await verdictIs(page, false);
  await type(page, "0,1,3", true);
});

pageTest(
  "without WebAssembly it says so, and shows its river",
  async (page) => {
    await visit(page, exported("0,1,2,3,4,8,9,11"));
    await sees(page, "#no-engine", "WebAssembly");
    await verdictIs(page, false);
    assert.deepEqual(await page.locator("#river .position").allTextContents(), "0,1,2,3,4,8,9,11".split(","));
    await assertAccessible(page);
  },
  { before: "delete globalThis.WebAssembly" },
);
