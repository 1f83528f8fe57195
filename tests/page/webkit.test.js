// WebKitGTK has no headless mode, so it gets a display of its own, and is driven by plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { startCdn } from "./cdn.js";
import { assertEveryLanguageChecks, checkInPage } from "./check-path.js";
import { assertAClassIsGraded, gradeInPage } from "./class-path.js";
import { mainPath, PAGE, SEEN_ON_THE_MAIN_PATH } from "./main-path.js";
import { assertCopyingWorks, assertDraftSurvivesWithItsUndo, assertUndoWorks } from "./undo-path.js";

/** As WebDriver names that key. */
const CONTROL = "\uE009";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the main paths in WebKit", { timeout: 600_000 }, async (t) => {
  const display = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const port = await freePort();
  const proxy = `http://127.0.0.1:${(await startCdn()).port}`;
  const env = { ...process.env, https_proxy: proxy, DISPLAY: `:${String(number).trim()}` };
  const driver = spawn(process.env.BROWSER_PATH, [`--port=${port}`], { env, stdio: "ignore" });
  t.after(() => [driver, display].forEach((child) => child.kill()));
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    return (await response.json()).value;
  };
  while (!(await ask("GET", "/status").catch(() => false))) await setTimeout(100, null, { signal: t.signal });

  const alwaysMatch = { acceptInsecureCerts: true, timeouts: { script: 280_000 } };
  const session = `/session/${(await ask("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  const inPage = (body, argument = null) =>
    ask("POST", `${session}/execute/async`, {
      script: `(${body})(arguments[0]).then(arguments[1])`,
      args: [argument],
    });
  const element = async (value) => {
    const found = await ask("POST", `${session}/element`, { using: "css selector", value });
    return `${session}/element/${Object.values(found)[0]}`;
  };
  const pressKeys = (keys, held = []) => {
    const down = (value) => ({ type: "keyDown", value });
    const up = (value) => ({ type: "keyUp", value });
    const actions = [...held.map(down), ...[...keys].flatMap((key) => [down(key), up(key)]), ...held.map(up)];
    return ask("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  const user = {
    click: async (selector) => ask("POST", `${await element(selector)}/click`, {}),
    type: (text) => pressKeys(text),
    withControl: (key) => pressKeys(key, [CONTROL]),
    text: async () => ask("GET", `${await element("#stones")}/property/value`),
    code: async () => ask("GET", `${await element(".cm-content")}/property/textContent`),
    reload: () => ask("POST", `${session}/refresh`, {}),
  };
  try {
    await ask("POST", `${session}/timeouts`, { implicit: 30_000 });
    await ask("POST", `${session}/url`, { url: PAGE });
    await element("#river .frog");
    await assertUndoWorks(user);
    await assertCopyingWorks(user);
    await ask("POST", `${session}/url`, { url: "about:blank" });
    await ask("POST", `${session}/url`, { url: PAGE });
    assert.deepEqual(await inPage(mainPath), SEEN_ON_THE_MAIN_PATH);
    await ask("POST", `${session}/url`, { url: `${PAGE}#view=check` });
    await assertDraftSurvivesWithItsUndo(user);
    // WebKitGTK takes minutes over Clang, so C++ is left to the other browsers.
    await assertEveryLanguageChecks((file) => inPage(checkInPage, file), /\.(js|ts|py|java)$/);
    await assertAClassIsGraded((files) => inPage(gradeInPage, files));
  } finally {
    await ask("DELETE", session);
  }
});
