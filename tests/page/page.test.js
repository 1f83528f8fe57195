import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { assertAccessible, frogJump, launch, sees, serve, visit } from "./harness.js";

const server = await serve();
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "frog-jump-page-"));
after(async () => {
  await browser.close();
  await server.stop();
  rmSync(scratch, { recursive: true });
});

/** Each test gets a fresh page, and fails on any console error or request to another host. */
function pageTest(name, body, { hash = "", url = server.url, ...options } = {}) {
  test(name, async () => {
    const { page, faults } = await visit(browser, url + hash, options);
    await body(page);
    assert.deepEqual(faults, []);
    await page.context().close();
  });
}

const box = (page) => page.getByLabel("stones (sorted, comma-separated)");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const verdictIs = (page, canCross) => page.locator(`#verdict[data-can-cross="${canCross}"]`).waitFor();
const step = async (page) => Number(await page.locator("#scrubber").inputValue());
const drawing = (page) => Promise.all(["#caption", "#river", "#table"].map((id) => page.innerHTML(id)));

async function type(page, text, canCross) {
  await box(page).fill(text);
  await verdictIs(page, canCross);
}

pageTest("typing gives the verdict and its figures", async (page) => {
  assert.equal(await box(page).inputValue(), "0,1,3,5,6,8,12,17");
  await sees(page, "#proof", "0 → 1 → 3 → 5 → 8 → 12 → 17");
  await type(page, "Input: stones = [0,1,2,3,4,8,9,11]", false);
  await sees(page, "#proof", "The next stone, 8, is 4 away");
  await type(page, "0..12", true);
  assert.deepEqual(await page.locator("#figures dd").allTextContents(), ["5", "186"]);
  await type(page, "[0]\n[0,2]", true);
  await press(page, "Next");
  await verdictIs(page, false);
});

pageTest("a bad paste is shown in place, as text", async (page) => {
  await box(page).fill("0,1,<img/src/onerror>,5");
  await sees(page, "#problem", "Line 1, column 5: <img/src/onerror> is not a number");
  assert.equal(await page.locator("#problem img, #verdict[data-can-cross]").count(), 0);
  await assertAccessible(page);
  await type(page, "0,1", true);
  assert.equal(await page.textContent("#problem"), "");
});

pageTest("the limits point to solve", async (page) => {
  await type(page, "0..4999", true);
  await box(page).fill("0..5000");
  await sees(page, "#problem", /5,001 stones.*frog-jump solve/);
  await box(page).fill(`0,1${" ".repeat(1 << 20)}`);
  await sees(page, "#problem", /1 MiB.*frog-jump solve/);
});

pageTest("the steps are those of the library's trace", async (page) => {
  const endings = { Lands: "gains the arrival", Known: "already known", Water: "in the water" };
  for (const [river, trace] of Object.entries(JSON.parse(process.env.TRACES))) {
    await type(page, river, frogJump("solve", "-q", river).trim());
    const captions = await page.evaluate(() =>
      Array.from({ length: document.getElementById("scrubber").max - 1 }, () => {
        document.getElementById("forward").click();
        return document.getElementById("caption").textContent;
      }),
    );
    assert.equal(captions.length, trace.length);
    trace.forEach(([stone, arrival, jump, outcome], nth) => {
      assert.match(
        captions[nth],
        new RegExp(`On ${stone} after a jump of ${arrival},.* A jump of ${jump} .*${endings[outcome]}`),
      );
    });
  }
});

pageTest("stepping back retraces stepping forward, and the table fills in", async (page) => {
  const drawings = [];
  for (let count = 0; count < 6; count++) {
    drawings.push(await drawing(page));
    await press(page, "Forward");
  }
  assert.equal(await page.locator("#table td", { hasText: "●" }).count(), 5);
  await sees(page, "#code [aria-current]", "# lands");
  while (drawings.length > 0) {
    await press(page, "Back");
    assert.deepEqual(await drawing(page), drawings.pop());
  }
  await page.getByLabel("Step by").selectOption("stone");
  for (let count = 0; count < 3; count++) await press(page, "Forward");
  await sees(page, "#caption", "On 3 after a jump of 2, the frog can jump 1, 2 or 3. It lands on 5 and 6.");
  await press(page, "End");
  assert.equal(await page.locator("#river .arc.route").count(), 6);
  await press(page, "No crossing");
  await verdictIs(page, false);
  await press(page, "End");
  await sees(page, "#river .tag", "gap of 4");
});

pageTest("keys work, except while typing", async (page) => {
  for (const [key, expected] of [
    ["ArrowRight", 1],
    ["End", 24],
    ["ArrowLeft", 23],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await step(page), expected);
  }
  await box(page).focus();
  for (const key of ["ArrowRight", "End"]) await page.keyboard.press(key);
  assert.equal(await step(page), 0);
  await page.getByLabel("Speed").selectOption("30");
  await press(page, "Forward");
  await page.keyboard.press("Space");
  await sees(page, "#caption", "so the frog can cross");
  await sees(page, "#play", "Play");
});

pageTest(
  "a link keeps the river, the step and the language",
  async (page) => {
    await sees(
      page,
      "#caption",
      "On 1 after a jump of 1, the frog can jump 1 or 2. A jump of 1 ends in the water",
    );
    await sees(page, "#code [aria-current]", "continue; // water");
    await press(page, "Forward");
    await page.getByRole("tab", { name: "C++" }).click();
    assert.equal(new URL(page.url()).hash, "#stones=0,1,3&step=3&lang=cpp");
    await page.reload();
    await sees(page, "#caption", "A jump of 2 lands on 3");
    await sees(page, "[aria-selected=true]", "C++");
    await page.goto(`${server.url}#stones=0%2C2&step=nonsense&lang=cobol`);
    await verdictIs(page, false);
  },
  { hash: "#stones=0,1,3&step=2&lang=rust" },
);

pageTest("stones come and go by click and by keyboard", async (page) => {
  await page.click('#river [data-position="12"]');
  await verdictIs(page, false);
  await page.click('#river [data-position="12"]');
  await verdictIs(page, true);
  await page.getByLabel("Position").fill("2");
  await page.keyboard.press("Enter");
  await sees(page, "#verdict", "9 stones");
  assert.equal(await box(page).inputValue(), "0,1,2,3,5,6,8,12,17");
  await page.goBack();
  await sees(page, "#verdict", "8 stones");
  await press(page, "Random");
  await sees(page, "#verdict", /\((9|1\d) stones/);
});

pageTest(
  "each listing is its file, with a line for every kind of step",
  async (page) => {
    const files = {
      Python: "frog_jump.py",
      JavaScript: "frog_jump.js",
      Java: "FrogJump.java",
      "C++": "frog_jump.cpp",
      Rust: "frog_jump.rs",
    };
    for (const [name, file] of Object.entries(files)) {
      await page.getByRole("tab", { name, exact: true }).click();
      await page.click("#copy");
      const source = readFileSync(`listings/${file}`, "utf8");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), source);
      assert.equal(await page.textContent("#code"), source);
      for (const [key, comment] of [
        ["Home", "start"],
        ["ArrowRight", "lands"],
        ["ArrowRight", "water"],
        ["End", "verdict"],
      ]) {
        await page.keyboard.press(key);
        await sees(page, "#code [aria-current]", comment);
      }
    }
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("be the frog", async (page) => {
  const ask = () => press(page, "Is the far bank within reach?");
  await press(page, "Be the frog");
  for (const jump of [1, 2, 3, 2]) await press(page, `Jump ${jump}`);
  await ask();
  await sees(page, "#caption", "No, not from here. Undo 2 jumps, back to 3");
  await press(page, "Jump 1");
  await sees(page, "#caption", "Splash! There is no stone at 9");
  await assertAccessible(page);
  for (let count = 0; count < 3; count++) await press(page, "Undo");
  await ask();
  await sees(page, "#caption", "Yes. From 3");
  for (const position of [5, 8, 12, 17]) await page.click(`#river [data-position="${position}"]`);
  await sees(page, "#caption", "You crossed in 6 jumps! No route has fewer.");
});

for (const width of [320, 1280]) {
  pageTest(
    `2,000 stones keep the frog in sight at ${width} px, with few elements`,
    async (page) => {
      for (const family of ["solid", "half", "triangle", "cliff"]) {
        await type(page, frogJump("gen", family, "2000"), family !== "cliff");
        const lastStep = await page.getAttribute("#scrubber", "max");
        for (const part of [0.3, 0.97, 1]) {
          await page.locator("#scrubber").fill(String(Math.floor(lastStep * part)));
          const frog = await page.locator("#river .frog").boundingBox();
          assert.ok(frog.x > 0 && frog.x + frog.width < width, `${family} at ${part}`);
          assert.ok((await page.locator("*").count()) < 1500);
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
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
        await press(page, "Forward");
        await assertAccessible(page);
      },
      { hash: "#stones=0..12&step=23", colorScheme, viewport: { width, height: 800 } },
    );
  }
}

pageTest("with reduced motion the frog does not fly", async (page) => {
  const animations = () =>
    page.evaluate(() => (document.getElementById("forward").click(), document.getAnimations().length));
  assert.equal(await animations(), 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animations(), 0);
});

const exported = join(scratch, "exported.html");
writeFileSync(exported, frogJump("explain", "--html", "0,1,2,3,4,8,9,11"));

pageTest(
  "the exported file plays with no server",
  async (page) => {
    await verdictIs(page, false);
    await page.getByLabel("Speed").selectOption("30");
    await press(page, "Play");
    await sees(page, "#caption", "so the frog cannot cross");
    await page.reload();
    assert.equal(await step(page), 16);
    await assertAccessible(page);
  },
  { url: pathToFileURL(exported).href, offline: true },
);

pageTest(
  "the save button gives the same file",
  async (page) => {
    await verdictIs(page, false);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as one file")]);
    assert.equal(readFileSync(await download.path(), "utf8"), readFileSync(exported, "utf8"));
  },
  { hash: "#stones=0,1,2,3,4,8,9,11" },
);

test("the page says when its server has stopped", async () => {
  const own = await serve("0,2");
  const { page } = await visit(browser, own.url).finally(own.stop);
  await verdictIs(page, false);
  await box(page).fill("0,1");
  await sees(page, "#problem", "The server has stopped");
});
