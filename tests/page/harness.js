// Starts the real command and a real browser. `tests/cli/page.rs` supplies the paths of both.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

const { FROG_JUMP, CHROMIUM } = process.env;

export const frogJump = (...args) => execFileSync(FROG_JUMP, args, { encoding: "utf8", maxBuffer: 1 << 26 });

export async function serve(...args) {
  const server = spawn(FROG_JUMP, ["serve", "--port", "0", "--no-open", ...args]);
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, stop: () => server.kill() && once(server, "exit") };
}

export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });

/** A page that notes its console errors, and any request that leaves its own address. */
export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const isOwn = [url.split("#")[0], "data:", "blob:"].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(`asked for ${request.url()}`);
  });
  await page.goto(url);
  return { page, faults };
}

export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
