// Grading a class in the page, in Chromium from disk, as Markdown tables. It measures memory on Linux only.
//
//   node benches/class-in-page.js           times the class of 40, beside one job of the command
//   node benches/class-in-page.js memory    the browser's memory while it grades 300 files
//
// It builds a release binary, unless FROG_JUMP holds the path of one.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { commandPath, openCheck } from "./set-up.js";

const MANY_FILES = 300;
const FILES_A_ROW = 50;
/** The class of 300 repeats these. */
const MIXTURE = [
  "listings/frog_jump.py",
  "listings/FrogJump.java",
  "listings/frog_jump.js",
  "listings/memo/frog_jump.py",
  "listings/frog_jump.cpp",
  "tests/solutions/wrong_answer/remembers_the_stone.py",
  "listings/memo/FrogJump.java",
  "tests/solutions/wrong_answer/first_jump_may_be_two.js",
  "tests/solutions/compile_error/missing_semicolon.java",
  "listings/memo/frog_jump.js",
];

const scratch = mkdtempSync(join(tmpdir(), "frog-jump-bench-"));
const folder = join(scratch, "class");
const { browser, page } = await openCheck();

async function secondsFor(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function printTimes() {
  const command = commandPath();
  execFileSync("benches/make-class.sh", [folder]);

  const byCommand = {};
  for (const [title, flags] of [
    ["With `--report`, and so with mends", ["--report", join(scratch, "grades"), "--unconfined"]],
    ["With rows alone", []],
  ]) {
    byCommand[title] = await secondsFor(() => {
      const { status, stderr } = spawnSync(command, ["check", "--jobs", "1", folder, ...flags]);
      if (status !== 1) throw new Error(`the command exited with ${status}: ${stderr}`);
    });
  }
  const inPage = await secondsFor(async () => {
    await page.setInputFiles("#class-folder", folder);
    await page.locator("#class[data-done]").waitFor({ timeout: 0 });
  });

  console.log("| One job of the command | The command | The page | Ratio |\n|---|--:|--:|--:|");
  for (const [title, seconds] of Object.entries(byCommand)) {
    console.log(
      `| ${title} | ${seconds.toFixed(0)} | ${inPage.toFixed(0)} | ${(inPage / seconds).toFixed(1)} |`,
    );
  }
  console.log(`\nIn the page: ${await page.textContent("#class-counts")}`);
}

/** Of all the browser's processes. A page of memory that several share is divided among them. */
async function mibInUse(devTools) {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  let kib = 0;
  for (const { id } of processInfo) {
    kib += Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1] ?? 0);
  }
  return Math.round(kib / 1024);
}

async function printMemory() {
  mkdirSync(folder);
  for (let nth = 0; nth < MANY_FILES; nth++) {
    const path = MIXTURE[nth % MIXTURE.length];
    copyFileSync(path, join(folder, String(nth).padStart(3, "0") + extname(path)));
  }
  const devTools = await browser.newBrowserCDPSession();
  await page.setInputFiles("#class-folder", folder);

  console.log("| Files | Median, MiB | Most, MiB |\n|---|--:|--:|");
  for (let last = FILES_A_ROW; last <= MANY_FILES; last += FILES_A_ROW) {
    const samples = [];
    while ((await page.locator("#class [data-verdict]").count()) < last) {
      samples.push(await mibInUse(devTools));
      await setTimeout(1000);
    }
    samples.sort((one, other) => one - other);
    console.log(
      `| ${last - FILES_A_ROW + 1} to ${last} | ${samples[samples.length >> 1]} | ${samples.at(-1)} |`,
    );
  }
  await page.locator("#class[data-done]").waitFor();
  console.log(`\n${await page.textContent("#class-counts")}`);
}

await (process.argv[2] === "memory" ? printMemory() : printTimes());
await browser.close();
rmSync(scratch, { recursive: true });
