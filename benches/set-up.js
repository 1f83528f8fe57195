// What the benchmarks of Check start from.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

import { startCdn } from "../tests/page/cdn.js";
import { PAGE } from "../tests/page/main-path.js";

/** It builds a release binary, unless FROG_JUMP holds the path of one. */
export function commandPath() {
  if (!process.env.FROG_JUMP) execFileSync("cargo", ["build", "--quiet", "--release"]);
  return process.env.FROG_JUMP ?? "target/release/frog-jump";
}

/** In Chromium from disk, with the runtimes served from this machine. */
export async function openCheck() {
  const cdn = await startCdn();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: [`--proxy-server=127.0.0.1:${cdn.port}`],
  });
  const page = await (await browser.newContext({ ignoreHTTPSErrors: true })).newPage();
  await page.goto(`${PAGE}#view=check`);
  return { browser, page };
}
