// The judge in the page beside the command, in Chromium from disk, as Markdown tables.
//
//   node benches/check-in-page.js            times a right solution in each language
//   node benches/check-in-page.js FILE...    counts the files on which the two agree
//
// It builds a release binary, unless FROG_JUMP holds the path of one.

import { spawnSync } from "node:child_process";

import { checkInPage, fileAt } from "../tests/page/check-path.js";
import { commandPath, openCheck } from "./set-up.js";

const ROUNDS = 3;
const RIGHT_SOLUTIONS = {
  Python: "listings/frog_jump.py",
  "C++": "listings/frog_jump.cpp",
  Java: "listings/FrogJump.java",
  JavaScript: "listings/frog_jump.js",
  TypeScript: "tests/solutions/accepted/module_with_class.ts",
};

const command = commandPath();

function checkByCommand(path) {
  const started = performance.now();
  const { stdout } = spawnSync(command, ["check", "--json", "--no-mend", path], { encoding: "utf8" });
  const { verdict, mistake } = JSON.parse(stdout);
  return { verdict: verdict ?? "not_checked", mistake, seconds: (performance.now() - started) / 1000 };
}

/** After the page's first check, the two take turns, and the fastest of each counts. */
async function printTimes(checkByPage) {
  console.log("| Language | First check | Later checks | The command | Ratio |\n|---|--:|--:|--:|--:|");
  for (const [language, path] of Object.entries(RIGHT_SOLUTIONS)) {
    const first = await checkByPage(path);
    if (first.verdict !== "accepted") throw new Error(first.text);
    let [inPage, byCommand] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      inPage = Math.min(inPage, (await checkByPage(path)).seconds);
      byCommand = Math.min(byCommand, checkByCommand(path).seconds);
    }
    const figures = [first.seconds, inPage, byCommand, inPage / byCommand].map((figure) => figure.toFixed(1));
    console.log(`| ${language} | ${figures.join(" | ")} |`);
  }
  await printMisspeltName(checkByPage);
}

async function printMisspeltName(checkByPage) {
  let [misspelt, right] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    misspelt = Math.min(
      misspelt,
      (await checkByPage("tests/solutions/compile_error/unknown_name.cpp")).seconds,
    );
    right = Math.min(right, (await checkByPage(RIGHT_SOLUTIONS["C++"])).seconds);
  }
  console.log(
    `\nC++ with a misspelt name takes ${(misspelt / right).toFixed(1)} times as long as a right file.`,
  );
}

async function printAgreement(checkByPage, paths) {
  const told = ({ verdict, mistake }) => [verdict, mistake].filter(Boolean).join(", ");
  let agreed = 0;
  console.log("| File | The command | The page |\n|---|---|---|");
  for (const path of paths) {
    const [inPage, byCommand] = [await checkByPage(path), checkByCommand(path)];
    if (told(inPage) === told(byCommand)) agreed++;
    else console.log(`| ${path} | ${told(byCommand)} | ${told(inPage)} |`);
  }
  console.log(`\nThe verdict and the guess agree on ${agreed} of ${paths.length}. The others are above.`);
}

const { browser, page } = await openCheck();
const checkByPage = (path) => page.evaluate(checkInPage, fileAt(path));
const paths = process.argv.slice(2);
await (paths.length > 0 ? printAgreement(checkByPage, paths) : printTimes(checkByPage));
await browser.close();
