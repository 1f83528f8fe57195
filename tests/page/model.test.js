// The page's state, with the engine of the built page and no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { guessLanguage } from "../../web/js/check/editor/guess-language.js";
import { LANGUAGES, languageOfFile } from "../../web/js/check/languages.js";
import { startEngine } from "../../web/js/shared/engine/engine.js";
import { JUDGE_LANGUAGES } from "../../web/js/shared/facts.js";
import { readLink, screenOf, writeLink } from "../../web/js/shared/navigation/link.js";
import { chipsFor } from "../../web/js/shared/pictures/chips.js";
import { Layout } from "../../web/js/shared/pictures/layout.js";
import { placeTree } from "../../web/js/shared/pictures/tree-layout.js";
import { Desk } from "../../web/js/shared/state/desk.js";
import { PAGE } from "./main-path.js";

const page = readFileSync(new URL(PAGE), "utf8");
const part = (id, html = page) => html.split(`id="${id}">`)[1].split("</script>")[0];
const engine = await startEngine(part("engine"));
const newDesk = (html) => new Desk(engine, JSON.parse(part("opening", html)));
const USUAL = { step: 0, lang: "python", method: "sweep", byStone: false, isGame: false, hidden: false };

test("the keys of a link are as released", () => {
  assert.deepEqual(readLink("stones=0,1,3&step=2&lang=rust"), {
    stones: "0,1,3",
    view: { ...USUAL, step: 2, lang: "rust" },
  });
  const all = "stones=0..9,12&step=7&lang=cpp&method=memo&by=stone&mode=game&answer=hidden";
  const view = { step: 7, lang: "cpp", method: "memo", byStone: true, isGame: true, hidden: true };
  assert.deepEqual(readLink(all), { stones: "0..9,12", view });
  assert.equal(writeLink("0..9,12", view), all);
  assert.deepEqual(readLink("stones=0%2C2&step=nonsense&lang=constructor&method=x"), {
    stones: "0,2",
    view: USUAL,
  });
});

test("a link names its screen", () => {
  assert.equal(writeLink("0,1", USUAL, "check"), "view=check&stones=0,1");
  assert.deepEqual(["stones=0,1&view=check", "view=nonsense", ""].map(screenOf), [
    "check",
    "explore",
    "explore",
  ]);
});

test("Check offers each of the judge's languages", () => {
  assert.deepEqual(Object.keys(LANGUAGES).sort(), Object.keys(JUDGE_LANGUAGES).sort());
});

test("the language of code is told by its look, and never wrongly", () => {
  for (const [language, { starter }] of Object.entries(LANGUAGES))
    assert.equal(guessLanguage(starter), language);
  assert.equal(guessLanguage("Dear teacher, the dog ate it."), undefined);
  for (const folder of ["listings", "tests/solutions/accepted", "tests/solutions/wrong_answer"]) {
    for (const path of readdirSync(folder, { recursive: true }).filter(languageOfFile)) {
      assert.equal(guessLanguage(readFileSync(`${folder}/${path}`, "utf8")), languageOfFile(path), path);
    }
  }
});

test("a released step is the same moment", () => {
  const desk = newDesk();
  desk.follow("stones=0,1,3,5,6,8,12,17&step=20");
  assert.match(desk.scene().caption, /^On 8 after a jump of 3, .* A jump of 4 lands on 12/);
  desk.follow("step=1e300");
  assert.equal(desk.scene().steps.now, 24);
});

test("every edit can be undone and redone, typing too", () => {
  const desk = newDesk();
  for (const text of ["0", "0,1", "0,1,x"]) desk.type(text);
  desk.toggle(2);
  assert.equal(desk.box.text, "0,1,x");
  desk.replace("0,2");
  desk.toggle(1);
  const texts = ["undo", "undo", "undo", "redo"].map((move) => (desk[move](), desk.box.text));
  assert.deepEqual(texts, ["0,2", "0,1,x", "0,1,3,5,6,8,12,17", "0,1,x"]);
});

test("a game outlives edits, and starting again can be undone", () => {
  const desk = newDesk();
  const path = () => desk.games.path(desk.river.text);
  desk.games.play(desk.river.text, [0, 1, 3]);
  desk.toggle(2);
  assert.deepEqual(path(), [0, 1, 3]);
  desk.replace("0,2");
  assert.deepEqual(path(), [0]);
  desk.undo();
  desk.games.play(desk.river.text, [0]);
  desk.games.undo(desk.river.text);
  assert.deepEqual(path(), [0, 1, 3]);
});

test("a saved page keeps any text as text", () => {
  const desk = newDesk();
  desk.type("</script><!--/opening--> \uD83D $& [0,1] [0,2]");
  desk.choose(1);
  const opened = newDesk(desk.saved(desk.saved(page)));
  assert.deepEqual(opened.box, { text: desk.box.text.replace("\uD83D", "\uFFFD"), index: 1 });
  assert.equal(opened.river.text, "0,2");
});

test("a phone shows the classic river whole, and a window on a long one", () => {
  const desk = newDesk();
  const shown = (from, to) => {
    const layout = new Layout(desk.river, 320);
    layout.show(from, to);
    return layout.shown.filter(({ kind }) => kind === "stone").map(({ first }) => first);
  };
  assert.deepEqual(shown(0, 1), desk.river.stones);
  desk.replace("0..1999");
  assert.deepEqual(shown(1000, 1040), [1000, 1038, 1039, 1040, 1041]);
});

test("chips and trees are placed", () => {
  const texts = (runs, marks = []) => chipsFor(runs, marks).map(({ text }) => text);
  assert.deepEqual(texts([1, 3]), ["1", "2", "3"]);
  assert.deepEqual(texts([1, 9, 11, 11]), ["1–9", "11"]);
  assert.deepEqual(texts([1, 1, 3, 3, 5, 5, 7, 9], [{ jump: 8, look: "fresh" }]), ["5", "7–9", "+2"]);
  const { places } = placeTree([null, 0, 0, 1, 1].map((parent) => ({ parent })));
  assert.deepEqual(
    places.map(({ column }) => column),
    [1.25, 0.5, 2, 0, 1],
  );
});
