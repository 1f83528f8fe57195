// Reading links that were damaged on their way, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { lessonOf, noteOnLink, readLink, screenOf } from "../../web/js/shared/navigation/link.js";

const meaning = (link) => ({ ...readLink(link), screen: screenOf(link), lesson: lessonOf(link) });

const LINKS = [
  "stones=0,1,3",
  "stones=0..40,44&step=4",
  "stones=[0,1,3]",
  "stones=(0,1)",
  "stones=0,2&lang=java",
  "stones=0,2&view=check",
  "view=learn&lesson=mistakes",
  "stones=0..9,12&step=7&lang=cpp&method=memo&by=stone&mode=game&answer=hidden",
];
const ENDINGS = ["", ...".),>;:!?]*'\"”。", ").", ">,", "%2E", "%29", "%3E", "%20", "%22%2C", "&gt;"];
const DAMAGES = [
  (link) => link,
  (link) => link.replaceAll("&", "&amp;"),
  (link) => link.replaceAll("&", "&amp;amp;"),
  (link) => link.replaceAll("&", "%26"),
  (link) => encodeURIComponent(link),
  (link) => encodeURIComponent(encodeURIComponent(link)),
  (link) => encodeURIComponent(`#${link.replaceAll("&", "&amp;")}`),
];

test("a damaged link means what it meant, and needs no note", () => {
  for (const link of LINKS) {
    for (const damage of DAMAGES) {
      for (const ending of ENDINGS) {
        const damaged = damage(link) + ending;
        assert.deepEqual(meaning(damaged), meaning(link), damaged);
        assert.equal(noteOnLink(damaged), "", damaged);
      }
    }
  }
});

test("stones keep what is their own", () => {
  for (const stones of [
    "0,2",
    "[0,1,3]",
    "(0,1)",
    "{0, 1}",
    "[[0,1],[0,2]]",
    "a = [0,1]",
    "0..",
    "0,1,...",
  ]) {
    assert.equal(readLink(`stones=${encodeURIComponent(stones)}`).stones, stones);
  }
  assert.equal(readLink("stones=0+1+3").stones, "0 1 3");
  assert.equal(readLink("stones=[0,1]%20%26%20[0,2]").stones, "[0,1] & [0,2]");
});

test("a link that is cut inside a key or a word says so, and hides the answer", () => {
  const link = "stones=0,2&lang=rust&method=memo&by=stone&mode=game&answer=hidden";
  for (let length = "stones=0,2&".length; length < link.length; length++) {
    // A cut between two keys leaves a link that is whole.
    if (link[length] === "&") continue;
    const cut = link.slice(0, length);
    assert.match(noteOnLink(cut), /cut short.*answer hidden/, cut);
    assert.ok(readLink(cut).view.hidden, cut);
  }
});

test("any doubt about the answer hides it", () => {
  const links = [
    "answer=yes",
    "stones=0,2&Answer=Hidden",
    "step=3;answer=hidden",
    "step=3…",
    "sto",
    "top",
    "%",
    "&",
  ];
  for (const link of links) {
    assert.match(noteOnLink(link), /answer hidden/, link);
    assert.ok(readLink(link).view.hidden, link);
  }
});

test("any other part that is not understood is named, and the rest is kept", () => {
  for (const part of [
    "lang=cobol",
    "step=nonsense",
    "step=-3",
    "view=other",
    "lang=c++",
    "lang=c#",
    "lesson=9",
    "source=mail",
  ]) {
    const link = `stones=0,2&${part}`;
    assert.ok(noteOnLink(link).includes(`“${part}”`), link);
    assert.deepEqual(meaning(link), meaning("stones=0,2"));
  }
  assert.equal(noteOnLink(""), "");
});
