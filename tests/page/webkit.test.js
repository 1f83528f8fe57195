// WebKitGTK has no headless mode, so it gets a display of its own, and is driven by plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { mainPath, PAGE, SEEN_ON_THE_MAIN_PATH } from "./main-path.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the main path in WebKit", { timeout: 180_000 }, async (t) => {
  const display = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  const driver = spawn(process.env.BROWSER_PATH, [`--port=${port}`], { env, stdio: "ignore" });
  t.after(() => [driver, display].forEach((child) => child.kill()));
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    return (await response.json()).value;
  };
  while (!(await ask("GET", "/status").catch(() => false))) await setTimeout(100, null, { signal: t.signal });

  const session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  await ask("POST", `${session}/url`, { url: PAGE });
  const seen = await ask("POST", `${session}/execute/async`, {
    script: `(${mainPath})().then(arguments[0])`,
    args: [],
  });
  await ask("DELETE", session);
  assert.deepEqual(seen, SEEN_ON_THE_MAIN_PATH);
});
