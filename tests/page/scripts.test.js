// JavaScript and TypeScript in Chromium: the names that a solution finds, its prints, its types and its memory.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

import { checkInPage, fileAt } from "./check-path.js";
import { pageTest } from "./harness.js";

const ON_CHECK = { hash: "#view=check" };
const LISTING = fileAt("listings/frog_jump.js").text;

const solution = (path) => fileAt(`tests/solutions/${path}`);

/** A right solution that first runs `code`, on the rivers for which `when` holds. */
const rightAfter = (name, code, when = "true") => ({
  name,
  text: `function canCross(stones) { if (${when}) { ${code} }\nreturn sweep(stones); }
    ${LISTING.replaceAll("canCross", "sweep")}`,
});

/** Most rivers are spared, so that the test is quick. */
const onOneRiver = (code) => rightAfter("a.js", code, "stones.join() === '0,1,2'");

async function assertReport(page, file, verdict, words = /./) {
  const report = await page.evaluate(checkInPage, file);
  assert.equal(report.verdict, verdict, `${file.text.slice(0, 200)}\n${report.text}`);
  assert.match(report.text, words);
  return report.text;
}

pageTest(
  "a global name of the browser is free, and is not defined",
  async (page) => {
    await assertReport(page, solution("accepted/undeclared_location.js"), "accepted");
    await assertReport(page, solution("accepted/takes_global_names.js"), "accepted");
    await assertReport(page, rightAfter("a.js", "self.memo = {};"), "runtime_error", /self is not defined/);
  },
  ON_CHECK,
);

pageTest(
  "what the site has is supplied, or else the file is not checked",
  async (page) => {
    await assertReport(page, solution("accepted/uses_the_sites_stack.js"), "accepted");
    await assertReport(page, solution("accepted/uses_the_sites_queues.js"), "accepted");
    await assertReport(page, solution("not_checked/needs_the_sites_heap.js"), "not_checked", /js\/heap/);
    for (const [code, words] of [
      ["_.last(stones);", /lodash/],
      ["new DoublyLinkedList();", /linked-list/],
      ["process.memoryUsage();", /no Node.js/],
      ["Buffer.alloc(9);", /no Node.js/],
    ]) {
      await assertReport(page, rightAfter("a.js", code), "not_checked", words);
    }
  },
  ON_CHECK,
);

pageTest(
  "the calls of console show as they do with the command",
  async (page) => {
    const path = "tests/solutions/wrong_answer/console_calls.js";
    const printed =
      /Assertion failed: ASSERT short river\s+GROUP\s+COUNT: 1\s+river of 4 stones, first 0\s+\(index\) \| 0 \| 1\s+0 +\| 1 \| 2\s+t: [\d.]+ms/;
    await assertReport(page, fileAt(path), "wrong_answer", printed);
    assert.match(spawnSync(process.env.FROG_JUMP, ["check", path], { encoding: "utf8" }).stdout, printed);

    const text = `function canCross() { process.stdout.write("a"); console.log("%d%% %j %s", "5", [1], 2n, "%d"); }`;
    await assertReport(page, { name: "a.js", text }, "wrong_answer", /a5% \[1\] 2n %d/);
  },
  ON_CHECK,
);

pageTest(
  "TypeScript runs as on the site, and a fault of Sucrase fails nobody",
  async (page) => {
    await assertReport(page, solution("wrong_answer/field_before_its_parameter.ts"), "wrong_answer");
    await assertReport(page, solution("accepted/parameter_properties.ts"), "accepted");
    await assertReport(page, solution("accepted/as_then_less.ts"), "accepted");
    for (const [code, verdict, words] of [
      ["if (1 + 2 as number * 2 !== 6) return null;", "accepted"],
      ["let a = 1 as number\n[a] = [2]", "accepted"],
      ["let a = 1\ntype T = number\n;[a] = [2]", "accepted"],
      ["const a = 1, f = a < a ? (a) : b => b;", "not_checked", /line 1: .* a slip, or else TypeScript/],
      ["class A { accessor x = 1 }", "not_checked", /line 1: .* a slip, or else TypeScript/],
      ["namespace N { export const x = 1 } N.x;", "not_checked", /namespace/],
      ["\nlet a: number = (1;", "compile_error", /a.ts:2/],
      ["\nlet a = 1; let a = 2;", "compile_error", /a.ts:2/],
    ]) {
      await assertReport(page, rightAfter("a.ts", code), verdict, words);
    }
    const notClosed =
      "function canCross(stones: number[]): boolean {\n  if (stones[1] > 1) {\n  return true;\n}";
    await assertReport(page, { name: "a.ts", text: notClosed }, "compile_error", /a.ts:\d/);
  },
  ON_CHECK,
);

pageTest(
  "typed arrays that are written and kept get the memory limit",
  async (page) => {
    await assertReport(page, solution("memory_limit/typed_table_by_position.js"), "memory_limit");
    for (const code of [
      "new Int32Array(new ArrayBuffer(1e9)).fill(0);",
      "Float64Array.from({ length: 1e8 }, () => 1);",
      "const rows = []; for (let i = 0; i < 2000; i++) rows[i] = new Int32Array(1e6).fill(-1);",
      "try { new Uint8Array(1e9).fill(1); } catch { return true; }",
    ]) {
      await assertReport(page, onOneRiver(code), "memory_limit");
    }
  },
  ON_CHECK,
);

pageTest(
  "arrays that are dropped, or barely touched, do not",
  async (page) => {
    await assertReport(page, solution("accepted/barely_touches_a_buffer.js"), "accepted");
    for (const code of [
      "for (let i = 0; i < 1e5; i++) new Array(2001);",
      "const big = new Uint8Array(1e9); for (let i = 0; i < 800; i++) big.fill(1, 0, 1e6);",
    ]) {
      await assertReport(page, onOneRiver(code), "accepted");
    }
    await assertReport(page, onOneRiver("new Float64Array(2 ** 32);"), "not_checked", /browser refuses/);
  },
  ON_CHECK,
);
