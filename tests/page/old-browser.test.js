// A browser that cannot run the page is told so. Chromium plays one, given a broken script or fewer features.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";

import { pageTest, sees, verdictIs } from "./harness.js";
import { PAGE } from "./main-path.js";

const MODULE = '<script type="module" async>';
const source = readFileSync(new URL(PAGE), "utf8");
const withFirst = (script) => source.replace("<head>", `<head><script>${script}</script>`);

const NO_LOOKBEHIND = `RegExp = new Proxy(RegExp, {
  construct(Real, [pattern, flags]) {
    if (String(pattern).includes("(?<!")) throw new SyntaxError("invalid group specifier name");
    return new Real(pattern, flags);
  },
})`;
const OLD_BROWSERS = {
  "cannot parse the script": source.replace(MODULE, `${MODULE}new syntax from the future;`),
  "has no lookbehind": withFirst(NO_LOOKBEHIND),
  "has no DecompressionStream": withFirst("delete window.DecompressionStream"),
  "fails after the engine has started": withFirst("delete Element.prototype.replaceChildren"),
  "has no modules": withFirst("delete HTMLScriptElement.prototype.noModule").replace(
    MODULE,
    '<script type="unknown">',
  ),
};

/** Has `respond` answer the request for the page. */
async function serve(respond) {
  const server = createServer((_, response) => {
    respond(response.writeHead(200, { "content-type": "text/html; charset=utf-8", connection: "close" }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

for (const [fault, html] of Object.entries(OLD_BROWSERS)) {
  pageTest(`a browser that ${fault} is given the versions, and no verdict`, async (page) => {
    page.removeAllListeners("pageerror");
    const address = await serve((response) => response.end(html));
    for (const link of ["", "#stones=0,2&answer=hidden"]) {
      await page.goto("about:blank");
      await page.goto(address + link);
      await sees(page, "#too-old", /Chrome 112.*Firefox 114.*Safari 16\.4/);
      assert.equal(await page.isVisible("#verdict"), false);
      assert.equal(await page.isVisible("#screens"), false);
    }
  });
}

pageTest("a current browser sees no notice, on a slow line or after another's error", async (page) => {
  page.removeAllListeners("pageerror");
  const middleOfScript = source.indexOf(MODULE) + 1000;
  let sendRest;
  const address = await serve((response) => {
    response.write(source.slice(0, middleOfScript));
    sendRest = () => response.end(source.slice(middleOfScript));
  });
  const throwFrom = (filename) =>
    page.evaluate(
      (filename) => dispatchEvent(new ErrorEvent("error", { filename, error: new Error("stray") })),
      filename,
    );

  await page.clock.install();
  await page.goto(`${address}#stones=0,2`, { waitUntil: "commit" });
  await page.locator("footer").waitFor({ state: "attached" });
  await page.clock.fastForward("10:00");
  await throwFrom("chrome-extension://some/script.js");
  assert.equal(await page.isVisible("#too-old"), false);

  sendRest();
  await verdictIs(page, false);
  await throwFrom(address);
  assert.equal(await page.isVisible("#too-old"), false);
});
