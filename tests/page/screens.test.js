import assert from "node:assert/strict";

import { assertAccessible, frogJump, pageTest, press, sees, type } from "./harness.js";

const METHODS = ["Recursion", "Memo", "Sweep"];

/** At each step, the parts that are not wholly on the screen. */
function outOfSight(selectors) {
  const isSeen = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const frame = element.closest("#listing")?.getBoundingClientRect() ?? { top: 0, bottom: Infinity };
    return top >= frame.top - 1 && bottom <= Math.min(frame.bottom, innerHeight) + 1;
  };
  document.getElementById("start").click();
  return Array.from({ length: Number(document.getElementById("scrubber").max) + 1 }, () => {
    const unseen = selectors.filter((selector) => !isSeen(document.querySelector(selector)));
    document.getElementById("forward").click();
    return unseen;
  }).flat();
}

for (const [width, height] of [
  [1280, 720],
  [1366, 768],
  [1536, 730],
  [1920, 950],
]) {
  pageTest(
    `all that a step changes is in sight at ${width} x ${height}`,
    async (page) => {
      for (const name of ["Classic", "No crossing"]) {
        await press(page, name);
        for (const method of METHODS) {
          await press(page, method);
          for (const tab of await page.getByRole("tab").all()) {
            await tab.click();
            const parts = [
              "#river",
              "#caption",
              "#play",
              "#code [aria-current]",
              method === "Sweep" ? "#table" : "#tree",
            ];
            assert.deepEqual(await page.evaluate(outOfSight, parts), [], `${name}, ${method}`);
          }
        }
      }
      assert.deepEqual(
        await page.evaluate(() => [scrollY, getComputedStyle(document.documentElement).fontSize]),
        [0, "16px"],
      );
    },
    { viewport: { width, height } },
  );
}

for (const width of [320, 360, 1024]) {
  pageTest(
    `nothing is cut off at ${width} px`,
    async (page) => {
      assert.equal(await page.locator("#river .position").count(), 8);
      for (const method of METHODS) {
        await press(page, method);
        for (const tab of await page.getByRole("tab").all()) {
          await tab.click();
          assert.deepEqual(
            await page.$$eval("html, #listing", (all) =>
              all.map((each) => each.scrollWidth - each.clientWidth),
            ),
            [0, 0],
          );
        }
      }
      const sizes = await page.$$eval("button, select, input", (all) =>
        all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)),
      );
      assert.ok(Math.min(...sizes.filter((size) => size > 0)) >= 44);
    },
    { viewport: { width, height: 740 }, hasTouch: true },
  );
}

for (const width of [320, 1280]) {
  pageTest(
    `2,000 stones keep the frog in sight at ${width} px, with few elements`,
    async (page) => {
      for (const family of ["solid", "half", "triangle", "cliff"]) {
        await type(page, frogJump("gen", family, "2000"), family !== "cliff");
        for (const method of METHODS) {
          await press(page, method);
          const lastStep = await page.getAttribute("#scrubber", "max");
          for (const part of [0.3, 0.97, 1]) {
            await page.locator("#scrubber").fill(String(Math.floor(lastStep * part)));
            const frog = await page.locator("#river .frog").boundingBox();
            assert.ok(frog.x > 0 && frog.x + frog.width < width, `${family}, ${method}, at ${part}`);
            assert.ok((await page.locator("*").count()) < 1500);
          }
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        }
        await sees(page, "#overview", "2,000 stones");
      }
      await assertAccessible(page);
    },
    { viewport: { width, height: 800 } },
  );

  for (const colorScheme of ["light", "dark"]) {
    pageTest(
      `axe finds nothing, ${colorScheme} at ${width} px`,
      async (page) => {
        await sees(page, "#caption", "already known");
        await assertAccessible(page);
        for (const name of ["Recursion", "Memo"]) {
          await press(page, name);
          await page.locator("#scrubber").fill("45");
          await assertAccessible(page);
        }
        await press(page, "Be the frog");
        await assertAccessible(page);
      },
      { hash: "#stones=0..7,14&step=18", colorScheme, viewport: { width, height: 800 } },
    );
  }
}
