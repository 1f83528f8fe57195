// The runtimes in Chromium: their downloads, their limits, and what they keep from a solution.
// `benches/check-in-page.js` tries every solution. This is a sample, as each in C++ takes seconds.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { PACKAGES } from "../../web/js/runtimes/packages.js";
import { startCdn } from "./cdn.js";
import { assertEveryLanguageChecks, checkInPage, fileAt, withServer } from "./check-path.js";
import { assertAClassIsGraded, gradeInPage } from "./class-path.js";
import { PAGE } from "./main-path.js";

const cdn = await startCdn();
const browser = await chromium.launch({
  executablePath: process.env.BROWSER_PATH,
  args: [`--proxy-server=127.0.0.1:${cdn.port}`],
});
after(() => browser.close());

async function openCheck(url) {
  const page = await (await browser.newContext({ ignoreHTTPSErrors: true })).newPage();
  await page.goto(`${url}#view=check`);
  return page;
}

// The tests share it, since starting the runtimes takes longer than most checks.
const page = await openCheck(PAGE);
const check = (name, text) => page.evaluate(checkInPage, { name, text });
const solution = (path) => fileAt(`tests/solutions/${path}`).text;

async function assertReport(name, text, verdict, words) {
  const report = await check(name, text);
  assert.equal(report.verdict, verdict, report.text);
  assert.match(report.text, words);
}

test("the pinned versions and hashes are those of the packages", () => {
  for (const { package: name, version, files } of Object.values(PACKAGES)) {
    assert.equal(JSON.parse(readFileSync(`node_modules/${name}/package.json`)).version, version);
    for (const { path, bytes, sha256 } of files) {
      const file = readFileSync(`node_modules/${name}/${path}`);
      assert.deepEqual([file.length, createHash("sha256").update(file).digest("hex")], [bytes, sha256]);
    }
  }
});

test("only Python and C++ download anything, and a failed download is told and loses nothing", async () => {
  await assertReport("a.ts", fileAt("listings/frog_jump.js").text, "accepted", /no failure/);
  assert.deepEqual(cdn.requests, []);

  const right = fileAt("listings/frog_jump.py").text;
  for (const [fault, words] of [
    [(response) => response.destroy(), /could not be reached/],
    [(response) => response.writeHead(503).end(), /error 503/],
    [(response) => response.end("postMessage('not Python')"), /damaged or changed/],
  ]) {
    cdn.fault = fault;
    await assertReport("a.py", right, null, words);
    await page.locator(".cm-content", { hasText: "arrivals" }).waitFor();
    await page.locator("#elsewhere", { hasText: /test cases.*frog-jump check a.py/s }).waitFor();
  }
  // The first host stalls, and the second serves.
  Object.assign(cdn, { fault: (response) => response.write("//"), faultyHosts: ["cdn.jsdelivr.net"] });
  await assertReport("a.py", right, "accepted", /no failure/);
  cdn.fault = undefined;

  const requestCount = cdn.requests.length;
  await page.reload();
  // Its runtime starts with no press, in the sandbox.
  await page.locator("iframe").waitFor({ state: "attached" });
  await assertReport("a.py", right, "accepted", /no failure/);
  assert.equal(cdn.requests.length, requestCount);
});

test("each language's main path, from disk", () =>
  assertEveryLanguageChecks((file) => page.evaluate(checkInPage, file)));

test("an exercise marks its card's line, and leads on once it is mended", async () => {
  const program = fileAt("listings/mistakes/jump_of_zero.py").text;
  await check("exercise_jump_of_zero.py", program);
  assert.match(await page.textContent(".faulty-line"), /for jump in/);
  await assertReport(
    "exercise_jump_of_zero.py",
    fileAt("listings/frog_jump.py").text,
    "accepted",
    /Next exercise/,
  );
  const title = await page.textContent("#draft-title");
  await page.click("#next-exercise");
  assert.notEqual(await page.textContent("#draft-title"), title);
});

test("what never ends, or grows without end, gets its verdict", async () => {
  for (const [name, text, verdict, words] of [
    ["a.js", solution("time_limit/prints_forever.js"), "time_limit", /printed/],
    ["a.js", "const canCross = (stones) => canCross(stones);", "runtime_error", /call stack/],
    ["a.js", "function canCross(s) { for (;;) s.push(Array(1e7).fill(1)); }", "memory_limit", /512 MiB/],
    ["a.js", "function canCross(s) { for (;;) s.push(new Array(3e7)); }", "memory_limit", /512 MiB/],
    ["a.py", solution("time_limit/no_memo.py"), "time_limit", /no memo/],
    ["a.py", solution("runtime_error/jump_of_zero.py"), "runtime_error", /jump of 0/],
    ["a.py", solution("memory_limit/table_by_position.py"), "memory_limit", /by position/],
    ["a.cpp", solution("runtime_error/overruns_a_raw_array.cpp"), "runtime_error", /a.cpp:13/],
    [
      "a.cpp",
      "int table[9000][9000];\nbool canCross(vector<int>& s) { return vector<int>(1 << 28, s[1])[s[1]] + table[1][s[1]]++; }",
      "memory_limit",
      /512 MiB/,
    ],
  ]) {
    await assertReport(name, text, verdict, words);
  }
});

test("a limit of the browser fails no solution", async () => {
  const deep = fileAt("listings/memo/frog_jump.js").text.replace(
    "if (search(stone + jump, jump))",
    "if (through(9, () => search(stone + jump, jump)))",
  );
  const through =
    "const through = (levels, call) => [0].some(() => (levels ? through(levels - 1, call) : call()));";
  await assertReport("a.js", `${through}\n${deep}`, "not_checked", /Not fully checked[^]*could not be tried/);
  await assertReport("a.py", solution("not_checked/needs_a_module.py"), "not_checked", /standard library/);
  await assertReport(
    "a.cpp",
    "bool canCross(vector<int>& stones) { try { return stones.at(2); } catch (...) { return false; } }",
    "not_checked",
    /no `try`/,
  );
});

/** Each is a file of `tests/solutions`, with its verdict and a part of its report. */
async function assertReports(cases) {
  for (const [path, verdict, words] of cases) {
    await assertReport(basename(path), solution(path), verdict, words);
  }
}

test("what the site would stop is not accepted", () =>
  assertReports([
    ["wrong_answer/deep_and_capped.py", "not_checked", /Not fully checked[^]*no failure in/],
    ["runtime_error/signed_overflow.cpp", "runtime_error", /signed integer overflow[^]*line 11/],
    ["undefined/grows_the_set_it_walks.cpp", "runtime_error", /container that it walks[^]*line 8/],
  ]));

test("what is narrow or missing in a browser fails nothing, and is not put down to the site", () =>
  assertReports([
    ["accepted/hash_as_key.py", "not_checked", /only 32 bits here/],
    ["accepted/key_in_a_fast_type.cpp", "accepted", /no failure/],
    ["accepted/resource_idiom.py", "accepted", /no failure/],
    ["accepted/pbds_unused.cpp", "accepted", /^(?![^]*would refuse)[^]*left out/],
  ]));

test("a file that does not compile is told why", () =>
  assertReports([
    ["compile_error/static_never_defined.cpp", "compile_error", /never defined[^]*line 3/],
    ["compile_error/brace_not_closed.js", "compile_error", /still open[^]*line 4/],
    ["compile_error/brace_not_closed.ts", "compile_error", /still open[^]*line 3/],
    ["compile_error/curly_quotes.js", "compile_error", /U\+201C/],
    ["accepted/method_alone.py", "accepted", /took away the indent/],
  ]));

test("every check of Python starts clean", async () => {
  const right = fileAt("listings/frog_jump.py").text;
  const spoils = "sys.setrecursionlimit = 9; builtins.zip = None; open('left', 'w'); open(0).close()";
  await assertReport("a.py", `import builtins\n${spoils}\n${right}`, "accepted", /no failure/);
  const needs =
    "sys.setrecursionlimit(len(list(zip('a')))); n = 1 // (not os.path.exists('left')); os.fstat(0)";
  await assertReport("a.py", `import os\n${needs}\n${right}`, "accepted", /^(?![^]*repair)/);
});

test("Stop ends a check in Python, and the next one works", async () => {
  await page.setInputFiles("#my-file", {
    name: "a.py",
    mimeType: "text/plain",
    buffer: Buffer.from("def canCross(s):\n  while True: pass"),
  });
  await page.click("#check");
  await page.locator("#doing", { hasText: /trying rivers/i }).waitFor();
  await page.click("#stop");
  await assertReport(
    "a.py",
    solution("accepted/python_2.py").replace("xrange(to)", "xrange(to - 1, -1, -1)"),
    "accepted",
    /Python 2/,
  );
});

test("a solution reaches neither the page, its storage nor the network", async (t) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const cdnRequestCount = cdn.requests.length;
  const snoops = `function canCross() {
    for (const url of ["http://127.0.0.1:${server.address().port}/", "https://cdn.jsdelivr.net/npm/a"]) {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      try { request.send(); } catch { console.log("no network"); }
    }
    try { indexedDB.open("a"); } catch { console.log("no storage"); }
    console.log(origin, typeof document, typeof localStorage);
  }`;
  await assertReport(
    "a.js",
    snoops,
    "wrong_answer",
    /no network\s+no network\s+no storage\s+null undefined undefined/,
  );
  assert.deepEqual([requests, cdn.requests.length], [[], cdnRequestCount]);
});

test("each language's main path, from serve", () =>
  withServer(async (url) => {
    await page.close();
    const served = await openCheck(url);
    await assertEveryLanguageChecks((file) => served.evaluate(checkInPage, file));
  }));

test("in a class, a failed download puts off only its own rows, and no submission affects the next", async () => {
  const page = await openCheck(PAGE);
  const grade = (files) => page.evaluate(gradeInPage, files);
  const [python, script] = ["py", "js"].map((ending) => fileAt(`listings/frog_jump.${ending}`).text);

  Object.assign(cdn, { requests: [], fault: (response) => response.writeHead(503).end() });
  cdn.faultyHosts = ["cdn.jsdelivr.net", "unpkg.com"];
  const verdicts = await grade({ "a.py": python, "b.py": python, "c.js": script });
  assert.deepEqual(Object.values(verdicts), ["not_checked", "not_checked", "accepted"]);
  assert.equal(cdn.requests.length, cdn.faultyHosts.length);
  assert.match(await page.textContent("#class-trouble"), /error 503/);

  cdn.fault = undefined;
  await page.click("#go-on-with-class");
  await page.locator("#class-counts", { hasText: "3 accepted" }).waitFor({ timeout: 120_000 });
  await assertAClassIsGraded(grade);
});
