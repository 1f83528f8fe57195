// `node benches/page.js`: how soon the built page answers, in Chromium, as Markdown tables.
// `node benches/page.js FILE...` measures only how soon each of those builds of the page opens.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { PAGE } from "../tests/page/main-path.js";

const ROUNDS = 5;
const OPENING_ROUNDS = 9;
/** 1.6 Mbit/s, as in Lighthouse's "slow 4G". */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: -1 };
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

/** A new tab, once Explore is usable in it, and how long that took. */
async function open(address, line) {
  const page = await browser.newPage();
  if (line) {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", line);
  }
  // A new tab has work of its own to do first, which is none of the page's.
  await page.waitForTimeout(1000);
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector("#river .frog")) window.usableAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(address, { waitUntil: line ? "commit" : "load" });
  const usableAt = await (await page.waitForFunction(() => window.usableAt)).jsonValue();
  return { page, usableAt };
}

async function printRivers() {
  console.log("| River | Verdict | Counts | Longest stall |\n|---|--:|--:|--:|");
  for (const [family, stones] of RIVERS) {
    const [text, rounds] = [generate(family, stones), []];
    for (let round = 0; round < ROUNDS; round++) {
      const { page } = await open(PAGE);
      rounds.push(await page.evaluate(typeAndTime, text));
      await page.close();
    }
    const medians = [0, 1, 2].map((nth) => median(rounds.map((round) => round[nth])));
    console.log(`| ${family}, ${stones} | ${medians.join(" | ")} |`);
  }
  console.log();
}

/** The pages take turns, so that a busy machine slows them alike. */
async function printOpening(title, addresses, line) {
  const times = addresses.map(() => []);
  for (let round = 0; round < OPENING_ROUNDS; round++) {
    for (const [nth, address] of addresses.entries()) {
      const { page, usableAt } = await open(address, line);
      times[nth].push(usableAt);
      await page.close();
    }
  }
  console.log(`| ${title} | ${times.map(median).join(" | ")} |`);
}

async function printOpenings(files) {
  const server = createServer((request, response) => {
    const file = files[Number(request.url.slice(1))];
    response.setHeader("Content-Type", "text/html");
    response.end(file && readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const onDisk = files.map((file) => pathToFileURL(file).href);
  const served = files.map((_, nth) => `http://127.0.0.1:${server.address().port}/${nth}`);

  console.log(`| Explore is usable | ${files.map((file) => basename(file)).join(" | ")} |`);
  console.log(`|---|${"--:|".repeat(files.length)}`);
  await printOpening("From disk", onDisk);
  await printOpening("On a slow line", served, SLOW_LINE);
  server.close();
}

const files = process.argv.slice(2);
if (files.length === 0) await printRivers();
await printOpenings(files.length > 0 ? files : [fileURLToPath(PAGE)]);
console.log("\nMedians, in ms.");
await browser.close();
