import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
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
  press,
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
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as one file")]);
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
    await page.getByLabel("Step by").selectOption("stone");
    await page.getByRole("tab", { name: "C++" }).click();
    await press(page, "Be the frog");
    await press(page, "Copy link");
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

pageTest("a hidden answer stays hidden in a saved file, until it is asked for", async (page) => {
  for (const name of ["Hide the answer", "End"]) await press(page, name);
  await saveAndOpen(page);
  assert.equal(await page.locator("[data-can-cross], [data-calls], #river .route, #code .line").count(), 0);
  assert.doesNotMatch(await page.innerText("main"), /Yes:|Route:|Fewest|\d calls|so the frog can cross/);
  await assertAccessible(page);
  await press(page, "Show the answer");
  await verdictIs(page, true);
  await sees(page, "#code", "canCross");
});

pageTest(
  "the test cases are rivers, one a line",
  async (page) => {
    await press(page, "Copy test cases");
    await sees(page, "#cases-note", "Copied");
    assert.match(await clipboard(page), /^(\[0(,\d+)+\]\n){3,8}$/);
  },
  CLIPBOARD,
);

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
