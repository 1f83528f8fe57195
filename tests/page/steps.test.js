// Stepping through a Python solution. The tests share a page, since Python takes seconds to start.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { startCdn } from "./cdn.js";
import { checkInPage } from "./check-path.js";
import { PAGE } from "./main-path.js";

const cdn = await startCdn();
const browser = await chromium.launch({
  executablePath: process.env.BROWSER_PATH,
  args: [`--proxy-server=127.0.0.1:${cdn.port}`],
});
after(() => browser.close());
const page = await browser.newPage({ ignoreHTTPSErrors: true, viewport: { width: 1280, height: 800 } });
page.setDefaultTimeout(90_000);
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
await page.goto(`${PAGE}#view=check`);

const method = (body) =>
  `class Solution:\n    def canCross(self, stones):${body.replaceAll("\n", "\n        ")}\n`;
const caption = () => page.textContent("#steps-caption");
const note = () => page.textContent("#steps-note");
const variable = (name) => page.locator(`#my-calls [data-name="${name}"]`).first();
const valueOf = (name) => variable(name).locator("dd").textContent();

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** On those stones, or else on the failing river. */
async function stepThrough(text, stones = "") {
  await page.fill("#my-stones", stones);
  await page.evaluate(checkInPage, { name: "frog.py", text });
  await page
    .locator(stones ? "#own-cases .step-through" : "#step-through")
    .last()
    .click();
  await page.locator("#steps-progress").waitFor({ state: "hidden" });
  assert.ok(await page.isVisible("#steps-caption"), await note());
  assert.deepEqual(faults, []);
}

test("a shared set shows after one step, and a change to it is marked everywhere", async () => {
  await stepThrough(method("\ndp = dict.fromkeys(stones, set())\ndp[0].add(0)\nreturn True"), "0,1,3");
  assert.match(await page.textContent("#editor .current-line"), /fromkeys/);
  await press("ArrowRight");
  assert.deepEqual(await variable("dp").locator(".same").allTextContents(), ["A", "A", "A"]);
  await press("ArrowRight");
  assert.deepEqual(await variable("dp").locator("dd mark").allTextContents(), ["0", "0", "0"]);
  assert.equal(await caption(), "Line 5 returns your answer, True. The right one is True.");

  await page.evaluate(axe.source);
  assert.deepEqual(
    (await page.evaluate("axe.run()")).violations.map(({ id }) => id),
    [],
  );
  await press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.own), "0");
  assert.equal(await page.locator("#editor .current-line").count(), 0);
});

test("a crash opens on its last step, and an edit closes the steps", async () => {
  await stepThrough(readFileSync("listings/mistakes/square_table.py", "utf8"));
  assert.match(await caption(), /^Line 14 fails with IndexError/);
  assert.match(await variable("table").textContent(), /list of 3 × 3/);
  assert.equal(await valueOf("k"), "2");
  await page.locator(".cm-content").press("#");
  assert.equal(await page.locator("#steps:visible, .step-through:visible").count(), 0);
});

test("a long run keeps both ends, and a large table is cut", async () => {
  const body = "\nt = [[False] * 2001 for _ in range(2001)]\nfor i in range(5000):\n    t[i][7] = True";
  await stepThrough(method(body), "0,1");
  assert.match(await note(), /cut: here are its first [\d,]+ steps and its last 200/);
  assert.equal(await valueOf("i"), "2001");
  await press(...Array(10).fill("ArrowLeft"));
  assert.match(await variable("t").textContent(), /list of 2001 × 2001/);
  assert.ok((await variable("t").locator("td").count()) < 200);
});

test("a crash too late to count still has its values", async () => {
  await stepThrough(method("\nfor i in range(600_000):\n    pass\nreturn stones[i]"), "0,1");
  assert.match(await caption(), /left out.*Line 5 fails with IndexError/);
  assert.equal(await valueOf("i"), "599999");
});

test("an endless loop and an endless recursion both end", async () => {
  await stepThrough(method("\nwhile stones == [0, 77]:\n    try: stones[2]\n    except: pass"), "0,77");
  assert.match(await note(), /cut.*stopped/);
  await stepThrough(readFileSync("listings/mistakes/jump_of_zero.py", "utf8"));
  assert.match(await caption(), /fails with RecursionError/);
  assert.match(await page.textContent("#my-calls"), /more open calls/);
});

test("closures, caches, attributes and globals are shown as text, and left as they are", async () => {
  const start = `LABEL = "<img src=x>"
class Loud:
    def __repr__(self): raise SystemExit
`;
  const body = `
self.seen = defaultdict(set)
loud = Loud()
@cache
def go(i):
    return i < 2 and any(go(j) or stones[j] < 0 for j in (2, 9))
return go(0)`;
  await stepThrough(start + method(body), "[0,1]\n[0,1,3]");
  assert.match(await caption(), /^Line 10 fails with IndexError/);
  assert.equal(await valueOf("j"), "9");
  assert.equal(await valueOf("LABEL"), "'<img src=x>'");
  assert.equal(await valueOf("loud"), "<Loud>");
  assert.match(await variable("self.seen").textContent(), /defaultdict of 0/);
  assert.match(await variable("go").textContent(), /cache of 2/);
  assert.match(await variable("stones").textContent(), /list of 3/);
});

test("Python 2 is stepped through with its repairs, and a comprehension is one step", async () => {
  await stepThrough(
    method("\nsquares = [\n    i * i\n    for i in xrange(50)\n]\nprint 'hi'\nreturn True"),
    "0,1",
  );
  assert.equal(await page.textContent("#my-step-count"), "0 / 2");
  await press("End");
  assert.match(await page.textContent("#editor .current-line"), /return True/);
});
