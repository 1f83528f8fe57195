// What the user sees of Check.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  assertAccessible,
  CLIPBOARD,
  clipboard,
  pageTest,
  press,
  pressInMenu,
  sees,
  step,
} from "./harness.js";
import {
  assertNoVerdict,
  check,
  code,
  FAULTY,
  goTo,
  IN_CHECK,
  NEVER_ENDS,
  open,
  paste,
  reportIs,
  RIGHT,
  RUST,
  THROWS,
} from "./check-helpers.js";

pageTest(
  "paste, check, mend and check again",
  async (page) => {
    assert.equal(await page.evaluate(() => typeof globalThis.frogJumpCheck), "undefined");
    await goTo(page, "Check your code");
    await sees(page, ".cm-content", "def canCross(self, stones: List[int])");
    await sees(page, "#check", /Download \d+ MB and check/);
    await paste(page, FAULTY);
    await sees(page, "#check", /^Check$/);
    assert.deepEqual([await code(page), await page.inputValue("#language")], [FAULTY, "javascript"]);

    await page.keyboard.press("ControlOrMeta+Enter");
    await reportIs(page, "wrong_answer");
    assert.match(await page.getAttribute("#report", "data-mistake"), /first_jump/);
    await sees(page, "#account", /stones.*expected.*yours.*A guess/s);
    await sees(page, "#failing-river .tag", "gap of 2");

    await page.keyboard.type(" ");
    await assertNoVerdict(page);
    await sees(page, "#out-of-date:visible", "Out of date");
    await sees(page, "#report-title:visible", "Wrong answer");
    await page.keyboard.press("ControlOrMeta+a");
    await paste(page, RIGHT);
    await page.click("#check");
    await reportIs(page, "accepted");
    assert.equal(await page.locator("[data-mistake], #failure:visible, #out-of-date:visible").count(), 0);
  },
  CLIPBOARD,
);

pageTest(
  "the failing river goes to Explore, and there is a way back",
  async (page) => {
    await check(page, "const canCross = (stones) => stones.length < 2;", "wrong_answer");
    await page.locator("#failing-river .arc.route").first().waitFor();
    await press(page, "Watch it in Explore");
    assert.equal(await page.inputValue("#stones"), "0,1");
    await page.goBack();
    await reportIs(page, "wrong_answer");
    await press(page, "Watch it in Explore");
    await press(page, "Undo edit");
    assert.equal(await page.inputValue("#stones"), "0..12");
  },
  { hash: "#view=check&stones=0..12" },
);

pageTest(
  "an error marks its line, and prints stay text",
  async (page) => {
    await check(page, THROWS, "runtime_error");
    await sees(page, ".faulty-line", "stones.nothing");
    await sees(page, "#account", "<img src=x>");
    assert.equal(await page.locator("#report img").count(), 0);
    await open(page, "frog.js", "const canCross = () => true;");
    await page.locator(".faulty-line").waitFor({ state: "detached" });
  },
  IN_CHECK,
);

pageTest(
  "stones of one's own are tried, however large, or shown to be unreadable",
  async (page) => {
    await open(
      page,
      "frog.js",
      `${RIGHT.replace("canCross", "right")}
      function canCross(stones) { return stones.at(-1) === 2147483647 || right(stones); }`,
    );
    await page.fill("#my-stones", "0,1,x");
    await page.click("#check");
    await sees(page, "#my-problem", "x is not a number");
    await assertNoVerdict(page);
    await page.fill("#my-stones", "0..1998,2147483647");
    await page.click("#check");
    await reportIs(page, "wrong_answer");
    await sees(page, "#failing-river .position", "2147483647");
    assert.equal(await page.textContent("#my-problem"), "");
  },
  IN_CHECK,
);

pageTest(
  "stones of one's own get their answer and their prints, whatever the verdict",
  async (page) => {
    const printing = (text) => `${text.replace("canCross", "inner")}
      function canCross(stones) { console.log("to", stones.at(-1)); return inner(stones); }`;
    await check(page, printing(FAULTY), "wrong_answer");
    await page.fill("#my-stones", "[0,1,3]\n[0,1,9]");
    for (const [text, verdict] of [
      [FAULTY, "wrong_answer"],
      [RIGHT, "accepted"],
    ]) {
      await open(page, "frog.js", printing(text));
      await page.press("#my-stones", "ControlOrMeta+Enter");
      await reportIs(page, verdict);
      await sees(page, "#own-cases:visible", /true, which is right.*to 3.*false, which is right.*to 9/s);
    }
  },
  IN_CHECK,
);

pageTest(
  "a long failing river is copied whole",
  async (page) => {
    await check(
      page,
      RIGHT.replace("canCross", "right") + "const canCross = (s) => s.length < 300 && right(s);",
      "wrong_answer",
    );
    await press(page, "Copy the river");
    await sees(page, "#river-note", "Copied");
    assert.equal(JSON.parse(await clipboard(page)).length, 300);
  },
  { ...IN_CHECK, ...CLIPBOARD },
);

pageTest(
  "Stop ends a check, and the next one runs",
  async (page) => {
    await open(page, "frog.js", NEVER_ENDS);
    await page.click("#check");
    await press(page, "Stop");
    await assertNoVerdict(page);
    assert.equal(await page.isVisible("#progress"), false);
    await check(page, FAULTY, "wrong_answer");
  },
  IN_CHECK,
);

/** Acts as soon as the button is parsed, which is before any script of the page has run. */
function chooseAndPressAtOnce() {
  new MutationObserver((_, observer) => {
    if (!document.getElementById("check")) return;
    observer.disconnect();
    const chosen = new DataTransfer();
    chosen.items.add(new File(["const canCross = () => true;"], "early.js"));
    document.getElementById("my-file").files = chosen.files;
    document.getElementById("check").click();
  }).observe(document, { childList: true, subtree: true });
}

pageTest("a file and a press that come first are not lost", (page) => reportIs(page, "wrong_answer"), {
  ...IN_CHECK,
  before: chooseAndPressAtOnce,
});

pageTest(
  "files are decoded, taken twice, or refused",
  async (page) => {
    const text = "// größe\nlet x = 1;";
    const utf16 = () => Buffer.from(`\uFEFF${text}`, "utf16le");
    const files = {
      "a.ts": `\uFEFF${text.replace("\n", "\r\n")}`,
      "b.js": utf16(),
      "c.CPP": utf16().swap16(),
    };
    for (const [name, contents] of Object.entries(files)) {
      await open(page, name, contents);
      await sees(page, "#draft-note", `Opened ${name}`);
      assert.equal(await code(page), text);
    }
    assert.equal(await page.inputValue("#language"), "cpp");
    await open(page, "big.js", "x".repeat((1 << 20) + 1));
    await sees(page, "#draft-note", "big.js is over 1 MiB");
    await open(page, "frog.class", [0xca, 0xfe, 0xba, 0xbe, 0, 0]);
    await sees(page, "#draft-note", "frog.class is not text");
    assert.equal(await code(page), text);

    for (let times = 0; times < 2; times++) {
      await page.setInputFiles("#my-file", "listings/frog_jump.js");
      await sees(page, ".cm-content", "canCross");
      await page.locator(".cm-content").press("ControlOrMeta+a");
      await page.keyboard.press("Delete");
      assert.equal(await code(page), "");
    }
  },
  IN_CHECK,
);

pageTest(
  "Rust is told what to do instead",
  async (page) => {
    assert.doesNotMatch(await page.innerText("main"), /cannot run/);
    await paste(page, RUST);
    await sees(page, "#elsewhere:visible", /cannot run Rust.*frog-jump check solution\.rs/s);
    await assertNoVerdict(page);
    await page.click("#check");
    await reportIs(page, "not_checked");
    await press(page, "Copy the test cases");
    await sees(page, "#site-cases-note", "Copied");
    const lines = (await clipboard(page)).trim().split("\n");
    assert.equal(await page.locator("#site-cases tr").count(), lines.length);
    await assertAccessible(page);
    await page.selectOption("#language", "javascript");
    assert.doesNotMatch(await page.innerText("main"), /cannot run/);
    await assertNoVerdict(page);
  },
  { ...IN_CHECK, ...CLIPBOARD },
);

pageTest(
  "code gets into no link and no saved file",
  async (page) => {
    await check(page, "const canCross = () => true; // secret-word", "wrong_answer");
    await goTo(page, "Explore");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      pressInMenu(page, "Save as one file"),
    ]);
    const saved = readFileSync(await download.path(), "utf8");
    const address = await page.evaluate(() => location.href + JSON.stringify(history.state));
    assert.equal((saved + address).includes("secret-word"), false);
  },
  IN_CHECK,
);

pageTest(
  "the player's keys rest in Check, and Escape then Tab leaves the editor",
  async (page) => {
    for (const key of ["ArrowRight", "End", "Space"]) await page.keyboard.press(key);
    await page.selectOption("#language", "typescript");
    await page.locator(".cm-content").press("Tab");
    assert.match(await code(page), /^ {4}function canCross/);
    for (const key of ["ControlOrMeta+a", "Escape", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => document.activeElement.id), "my-stones");
    await goTo(page, "Explore");
    assert.deepEqual([await step(page), await page.textContent("#play")], [0, "Play"]);
  },
  IN_CHECK,
);

for (const [width, height, colorScheme] of [
  [1366, 650, "light"],
  [320, 640, "dark"],
]) {
  pageTest(
    `Check fits and axe finds nothing, ${colorScheme} at ${width} px`,
    async (page) => {
      await assertAccessible(page);
      await check(page, THROWS, "runtime_error");
      await assertAccessible(page);
      const top = async (selector) => (await page.locator(selector).boundingBox()).y;
      const inSight = width > 1000 ? ["#report-title", "#editor", "#check"] : ["#report-title"];
      for (const selector of inSight) {
        assert.ok((await top(selector)) >= 0 && (await top(selector)) < height - 40, selector);
      }
      await page.locator(".cm-content").press("x");
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    },
    { ...IN_CHECK, colorScheme, viewport: { width, height } },
  );
}
