// Grading a class in Chromium. The solutions are in JavaScript, which needs no download.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";

import { code, FAULTY, IN_CHECK, NEVER_ENDS, open, RIGHT, RUST, THROWS } from "./check-helpers.js";
import { withServer } from "./check-path.js";
import { gradeInPage } from "./class-path.js";
import { assertAccessible, pageTest, press, sees, visit } from "./harness.js";

const scratch = mkdtempSync(join(tmpdir(), "frog-jump-class-"));
after(() => rmSync(scratch, { recursive: true }));

function folderOf(name, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), contents);
  }
  return join(scratch, name);
}

/** Python's zips stand for those of other programs. */
function zipTool(folder, ...args) {
  assert.equal(spawnSync("python3", ["-m", "zipfile", ...args], { cwd: folder }).status, 0);
}

function zipOf(folder) {
  zipTool(folder, "--create", `${folder}.zip`, ...readdirSync(folder));
  return `${folder}.zip`;
}

const CLASS = folderOf("class", {
  "=1+1/frog.js": FAULTY,
  "b\u202Ec/frog.js.txt": Buffer.from(`\uFEFF${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"),
  "d/work.zip": readFileSync(zipOf(folderOf("work", { "src/frog.js": FAULTY, "src/frog.test.js": "" }))),
  "e/frog.ipynb": "{}",
  "f/frog.js": "```js\n" + RIGHT + "```\n",
  "f/node_modules/other.js": "",
  "g/huge.js": " ".repeat(3 << 20),
});

const isDone = (page) => page.locator("#class[data-done]").waitFor({ timeout: 120_000 });
const rowOf = (page, name) => page.locator(`#class [data-file="${name}"]`);
const verdicts = (page) =>
  page.$$eval("#class [data-file]", (rows) => rows.map((row) => row.dataset.verdict));

async function downloadInto(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download-grades")]);
  zipTool(scratch, "--extract", await download.path(), name);
  return join(scratch, name);
}

/** How many rivers a right solution gets depends on its speed. */
function sheetIn(folder) {
  return readFileSync(join(folder, "grades.csv"), "utf8").replaceAll(/in [\d,]+ rivers/g, "");
}

function drop(page, selector, files) {
  return page.$eval(
    selector,
    (target, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    files,
  );
}

pageTest(
  "a zip and a folder get the sheet and the summary of the command",
  async (page) => {
    const [zip, byCommand] = [zipOf(CLASS), join(scratch, "by-command")];
    const args = ["check", zip, "--report", byCommand, "--unconfined"];
    const { stdout } = spawnSync(process.env.FROG_JUMP, args, { encoding: "utf8" });

    for (const [input, path] of [
      ["#class-files", zip],
      ["#class-folder", CLASS],
    ]) {
      await page.setInputFiles(input, path);
      await isDone(page);
      const byPage = await downloadInto(page, input);
      assert.equal(sheetIn(byPage), sheetIn(byCommand));
      assert.deepEqual(readdirSync(byPage), readdirSync(byCommand));
    }
    const failed = "wrong_answer";
    assert.deepEqual(await verdicts(page), [
      failed,
      "accepted",
      failed,
      "not_checked",
      "accepted",
      "not_checked",
    ]);
    await sees(page, "#class-guesses", /A guess for 2 submissions.*=1\+1\/frog.js.*work.zip/);
    for (const line of await page.locator("#class-counts, #class-guesses p").allTextContents()) {
      assert.ok(stdout.includes(`\n${line}\n`), line);
    }
    assert.doesNotMatch(await page.innerText("#class"), /\u202E/);
    await assertAccessible(page);
  },
  IN_CHECK,
);

pageTest(
  "a row opens as text, and leaves the draft and the storage alone",
  async (page) => {
    await open(page, "mine.js", RIGHT);
    await sees(page, ".cm-content", "canCross");
    const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage, location.href]));
    const [draftBefore, storedBefore] = [await code(page), await stored()];

    const name = "<img src=x>.js";
    await drop(page, ".cm-content", { [name]: `${THROWS} // \u202E`, "other.rs": RUST });
    await isDone(page);
    await sees(page, '[data-file="other.rs"]', "check it with the command");
    await rowOf(page, name).click();
    await sees(page, "#submission", /<img src=x>.js.*Runtime error.*<img src=x>/s);
    await sees(page, "#submission .faulty-line", "stones.nothing");
    assert.doesNotMatch(await page.innerText("#submission"), /\u202E/);
    assert.equal(await page.locator("#class img").count(), 0);
    await assertAccessible(page);

    await press(page, "Close");
    await sees(page, ":focus", name);
    await press(page, "Back to my own code");
    assert.deepEqual([await code(page), await stored()], [draftBefore, storedBefore]);
    await press(page, "Grade a class");
    await rowOf(page, name).waitFor();
  },
  IN_CHECK,
);

pageTest(
  "a folder that is really dropped gets a row for each student, by handles and by entries",
  async (page) => {
    const folder = folderOf("dropped", { "a/src/frog.js": RIGHT });
    for (let nth = 0; nth < 120; nth++) mkdirSync(join(folder, `empty-${nth}`));
    const assertDropWorks = async () => {
      const devTools = await page.context().newCDPSession(page);
      const data = { items: [], files: [folder], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
      }
      await isDone(page);
      await sees(page, "#class-counts", "121 submissions: 1 accepted, 0 failed, 120 not checked.");
    };
    await assertDropWorks();

    await withServer(async (url) => {
      await page.addInitScript(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
      await visit(page, `${url}#view=check`);
      await assertDropWorks();
    });
  },
  IN_CHECK,
);

pageTest(
  "Stop leaves a sheet with everyone, and the rest can still be checked",
  async (page) => {
    await press(page, "Grade a class");
    await drop(page, "#class-drop", { "a.js": RIGHT, "b.js": NEVER_ENDS, "c.js": RIGHT });
    await sees(page, "#class-doing", "2 of 3");
    await page.click("#stop-class");
    await isDone(page);
    assert.deepEqual(await verdicts(page), ["accepted", "not_checked", "not_checked"]);
    assert.match(sheetIn(await downloadInto(page, "stopped")), /"c.js","not checked".*was stopped/);

    await press(page, "Check the rest");
    await isDone(page);
    assert.deepEqual(await verdicts(page), ["accepted", "time_limit", "accepted"]);
    assert.equal(await page.isVisible("#go-on-with-class"), false);
  },
  IN_CHECK,
);

pageTest(
  "a new class takes the place of one that is being graded, and Undo brings that back",
  async (page) => {
    await drop(page, "#report", { "a.js": RIGHT, "b.js": NEVER_ENDS });
    await sees(page, "#class-doing", "2 of 2");
    assert.deepEqual(await page.evaluate(gradeInPage, { "c.js": RIGHT }), { "c.js": "accepted" });
    await page.click("#undo-class");
    await isDone(page);
    assert.deepEqual(await verdicts(page), ["accepted", "not_checked"]);
  },
  IN_CHECK,
);

pageTest(
  "TypeScript that takes for ever to parse can be stopped",
  async (page) => {
    // Sucrase reads what follows each `<T>` twice.
    const slowToParse = `${RIGHT}\nlet a = ${"<T>(a = ".repeat(60)}1${")".repeat(60)};`;
    await drop(page, "#report", { "a.ts": slowToParse, "b.ts": RIGHT });
    await sees(page, "#class-doing", "1 of 2");
    await page.waitForTimeout(2000);
    await page.click("#stop-class");
    await isDone(page);
    assert.deepEqual(await verdicts(page), ["not_checked", "not_checked"]);
    assert.deepEqual(await page.evaluate(gradeInPage, { "b.ts": RIGHT }), { "b.ts": "accepted" });
  },
  IN_CHECK,
);

pageTest(
  "a zip that is past the limit, or is none, is refused in its row",
  async (page) => {
    const files = Array.from({ length: 101 }, (_, nth) => [`${nth}.js`, " ".repeat(1 << 20)]);
    const paths = [
      zipOf(folderOf("bomb", Object.fromEntries(files))),
      join(folderOf("bad", { "bad.zip": "" }), "bad.zip"),
    ];
    await page.setInputFiles("#class-files", paths);
    await isDone(page);
    await sees(page, '[data-file="bomb.zip"]', "unpacks past the limit of 100 MiB");
    await sees(page, '[data-file="bad.zip"]', "damaged");
  },
  IN_CHECK,
);
