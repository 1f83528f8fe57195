// Java in Chromium, beyond the main path of `check-path.js`. Like every `pageTest`, these fail on any request.

import assert from "node:assert/strict";

import { IN_CHECK, open } from "./check-helpers.js";
import { checkInPage, fileAt } from "./check-path.js";
import { pageTest, sees } from "./harness.js";

const RIGHT = fileAt("listings/FrogJump.java").text;
const solution = (path) => fileAt(`tests/solutions/${path}.java`).text;
const withBody = (body) => `class Solution {\n  boolean canCross(int[] stones) {\n    ${body}\n  }\n}`;

async function assertReport(page, text, verdict, words) {
  const report = await page.evaluate(checkInPage, { name: "Frog.java", text });
  assert.equal(report.verdict, verdict, report.text);
  assert.match(report.text, words);
}

/** Each has several files, as starting the compiler takes longer than most checks. */
function javaTest(name, body) {
  const patientBody = (page) => {
    page.setDefaultTimeout(180_000);
    return body(page);
  };
  pageTest(name, patientBody, { ...IN_CHECK, offline: true });
}

javaTest("Java gets its prints, its lines, its repairs, a guess and a mend", async (page) => {
  const throws = withBody('System.out.println("at " + stones[0]); return stones[-1] > 0;');
  await assertReport(page, throws, "runtime_error", /ArrayIndexOutOfBoundsException[^]*at 0/);
  assert.match(await page.textContent(".faulty-line"), /stones\[-1\]/);

  await assertReport(page, withBody("return stonse;"), "compile_error", /cannot find symbol/);
  assert.match(await page.textContent(".faulty-line"), /stonse/);

  await assertReport(page, `package frogs;\n${RIGHT}`, "accepted", /package frogs/);
  await assertReport(page, solution("wrong_answer/compares_boxes"), "wrong_answer", /A guess.*128/);

  await assertReport(page, RIGHT.replace("add(jump)", "add(k)"), "wrong_answer", /stones/);
  await page.locator("#report[data-mend-line]").waitFor();
  await page.click("#show-mend");
  assert.match(await page.textContent("#mend-after"), /add\(jump\)/);
});

javaTest("Java's limits give their verdicts, and what the page lacks fails nothing", async (page) => {
  await assertReport(page, withBody("return canCross(stones);"), "runtime_error", /StackOverflowError/);
  await assertReport(page, solution("memory_limit/hoards"), "memory_limit", /512 MiB/);
  await assertReport(page, withBody("while (true);"), "time_limit", /stones/);

  const needsAPackage = withBody("return new javax.swing.JButton().isEnabled();");
  await assertReport(page, needsAPackage, "not_checked", /only the commonest packages/);
  await assertReport(page, `import java.awt.event.KeyEvent;\n${RIGHT}`, "accepted", /^(?![^]*would refuse)/);
  await assertReport(page, withBody("new Thread().start(); return true;"), "not_checked", /thread/i);
});

javaTest("Java starts when it is chosen, and Stop ends a check at any stage", async (page) => {
  assert.equal(await page.locator("iframe").count(), 0);
  await page.selectOption("#language", "java");
  await page.locator("iframe").waitFor({ state: "attached" });

  await open(page, "Frog.java", withBody("while (true);"));
  for (const stage of [/compiling/i, /trying rivers/i]) {
    await page.click("#check");
    await sees(page, "#doing", stage);
    await page.click("#stop");
    await sees(page, "#check-news", "Stopped");
  }
  await assertReport(page, RIGHT, "accepted", /Java 21, in this browser/);
});
