// Checking a file, as a script that any browser can run inside the page; and each language's main path.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";

/** Runs in the page, which must be on Check. */
export async function checkInPage({ name, text }) {
  const byId = (id) => document.getElementById(id);
  const turn = () => new Promise((resolve) => setTimeout(resolve, 10));
  while (!document.querySelector(".cm-content")) await turn();
  const files = new DataTransfer();
  files.items.add(new File([text], name));
  byId("my-file").files = files.files;
  byId("my-file").dispatchEvent(new Event("change", { bubbles: true }));
  const started = performance.now();
  byId("check").click();
  do await turn();
  while (!byId("report").dataset.verdict && !byId("trouble").textContent);
  const { verdict = null, mistake = null } = byId("report").dataset;
  return { verdict, mistake, text: byId("report").innerText, seconds: (performance.now() - started) / 1000 };
}

export const fileAt = (path) => ({ name: basename(path), text: readFileSync(path, "utf8") });

/** For each language a right file and a faulty one, with a part of what the report must say. */
const MAIN_PATH = [
  ["listings/frog_jump.js", "accepted", /no failure in/],
  ["tests/solutions/compile_error/missing_bracket.js", "compile_error", /missing_bracket.js:3/],
  ["tests/solutions/accepted/parameter_properties.ts", "accepted", /no failure/],
  ["tests/solutions/wrong_answer/least_and_greatest.ts", "wrong_answer", /least and the greatest/],
  ["listings/memo/frog_jump.py", "accepted", /no failure/],
  ["tests/solutions/wrong_answer/remembers_the_stone.py", "wrong_answer", /remembers the stone/],
  ["tests/solutions/accepted/key_in_a_long.cpp", "accepted", /no failure/],
  ["tests/solutions/runtime_error/square_table.cpp", "runtime_error", /n x n table/],
  // It recurses 2,000 stones deep.
  ["listings/memo/FrogJump.java", "accepted", /no failure/],
  ["tests/solutions/runtime_error/square_table_pushed.java", "runtime_error", /square_table_pushed.java:\d/],
  ["tests/solutions/compile_error/missing_semicolon.java", "compile_error", /java:\d+: error: ';' expected/],
];

/** `check` runs `checkInPage` in some browser. */
export async function assertEveryLanguageChecks(check, wanted = /./) {
  for (const [path, verdict, words] of MAIN_PATH.filter(([path]) => wanted.test(path))) {
    const report = await check(fileAt(path));
    assert.equal(report.verdict, verdict, `${path}: ${report.text}`);
    assert.match(report.text, words);
  }
}

/** Gives `use` the address of `frog-jump serve`. */
export async function withServer(use) {
  const server = spawn(process.env.FROG_JUMP, ["serve", "--port", "0", "--no-open"]);
  const [url] = await once(createInterface(server.stdout), "line");
  await use(url).finally(() => server.kill());
}
