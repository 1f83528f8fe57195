// `node benches/page.js`: how soon the built page answers, in Chromium from disk, as a Markdown table.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

import { PAGE } from "../tests/page/main-path.js";

const ROUNDS = 5;
const RIVERS = [
  ["solid", 2000],
  ["trap", 2000],
  ["half", 2000],
  ["fork-fed", 2000],
  ["solid", 5000],
  ["fork-fed", 5000],
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(0);
const generate = (family, stones) =>
  execFileSync("cargo", ["run", "-q", "--release", "--", "gen", family, String(stones)], {
    encoding: "utf8",
  });

/** Runs in the page: from the keystroke to the verdict and to the counts, and the longest stall. */
async function typeAndTime(text) {
  const byId = (id) => document.getElementById(id);
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  byId("stones").value = text;
  await new Promise((resolve) => setTimeout(resolve, 500));
  const started = performance.now();
  byId("stones").dispatchEvent(new Event("input"));
  let [last, stall, verdict] = [started, 0, 0];
  while (!byId("cost").dataset.calls || !verdict) {
    await turn();
    if (!verdict && byId("verdict").dataset.canCross) verdict = performance.now() - started;
    [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
  }
  return [verdict, last - started, stall];
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
});
const openings = [];
const open = async () => {
  const page = await browser.newPage();
  // A new tab has work of its own to do first, which is none of the page's.
  await page.waitForTimeout(1000);
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector("#river .frog")) window.usableAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(PAGE);
  openings.push(await (await page.waitForFunction(() => window.usableAt)).jsonValue());
  return page;
};

console.log("| River | Verdict | Counts | Longest stall |\n|---|--:|--:|--:|");
for (const [family, stones] of RIVERS) {
  const [text, rounds] = [generate(family, stones), []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await open();
    rounds.push(await page.evaluate(typeAndTime, text));
    await page.close();
  }
  console.log(
    `| ${family}, ${stones} | ${[0, 1, 2].map((nth) => median(rounds.map((round) => round[nth]))).join(" | ")} |`,
  );
}
console.log(`\nUsable ${median(openings)} ms after opening. Medians, in ms.`);
await browser.close();
