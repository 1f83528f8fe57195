// The page's meter of JavaScript's memory. Node.js has the engine of Chromium, and here no time limit can come first.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { countLatest, meterTables, resetMeter } from "../../web/js/runtimes/workers/meter.js";

meterTables();

/** As the worker calls a solution: in a later task than the one that set the meter up. */
async function call(solution) {
  await setImmediate();
  resetMeter();
  solution();
  countLatest();
}

function repeat(times, step) {
  for (let done = 0; done < times; done++) step();
}

/** Writes one cell of every page of memory. */
function writeByLoop(array) {
  for (let at = 0; at < array.length; at += 4096) array[at] = 1;
  return array;
}

test("what is written and kept is stopped", async () => {
  const row = new Int32Array(1e6);
  for (const make of [
    () => new Int32Array(1e6).fill(0),
    () => new Int32Array(row),
    () => row.slice(),
    () => new Float64Array(2001),
    () => writeByLoop(new Uint8Array(1 << 22)),
    () => writeByLoop(new Uint8Array(new ArrayBuffer(1 << 22))),
  ]) {
    const table = [];
    const rows = 1e9 / make().byteLength;
    await assert.rejects(
      call(() => repeat(rows, () => table.push(make()))),
      /out of memory/,
      String(make),
    );
  }
  await assert.rejects(
    call(() => writeByLoop(new Uint8Array(5 << 27))),
    /out of memory/,
  );
});

test("what is dropped, written again or barely touched is not", async () => {
  const big = new Uint8Array(1e9);
  const kept = [];
  for (const [times, step] of [
    [4e5, () => new Uint8Array(2001)],
    [2e5, () => new Int32Array(2001).fill(-1)],
    [2000, () => new Uint8Array(1e6).fill(1)],
    [2000, () => big.fill(1, 0, 1e6)],
    [2000, () => big.subarray(0, 1e6).fill(1)],
    [2000, () => (kept[kept.push(new Uint8Array(1e6)) - 1][7] = 1)],
    [1e5, () => new Array(2001).fill(0)],
  ]) {
    await assert.doesNotReject(
      call(() => repeat(times, step)),
      String(step),
    );
  }
});

test("a metered array behaves as any other", () => {
  class Row extends Int16Array {}
  assert.ok(new Row(2).slice() instanceof Row && new Row(2) instanceof Int16Array);
  assert.deepEqual(
    [
      ...Int8Array.of(1, 2, 3)
        .fill(0, -1)
        .map((cell) => cell + 1),
    ],
    [2, 3, 1],
  );
  assert.deepEqual([...Uint8Array.from(new Set([4, 5]))], [4, 5]);
  assert.throws(() => new Uint8Array(-1), RangeError);
});
