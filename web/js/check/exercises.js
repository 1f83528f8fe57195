// The common mistakes as exercises: the card's title and river above the editor, and the way on.

import { byId, onPress, setText } from "../shared/dom.js";
import { exerciseOf, stonesOf } from "../shared/exercise.js";
import { linesBlamed } from "./report.js";

/** @import { Mistake } from "../shared/engine/types.js" */
/** @import { DraftControls } from "./drafts/controls.js" */
/** @import { Drafts } from "./drafts/drafts.js" */
/** @import { Report } from "./types.js" */

export class Exercises {
  #mistakes;
  #drafts;
  #controls;

  /**
   * @param {Mistake[]} mistakes
   * @param {Drafts} drafts
   * @param {DraftControls} controls
   */
  constructor(mistakes, drafts, controls) {
    this.#mistakes = mistakes;
    this.#drafts = drafts;
    this.#controls = controls;
    onPress(byId("restart-exercise"), () => controls.put(drafts.starter(drafts.slot), "Started again."));
    onPress(byId("leave-exercise"), () => this.open(undefined));
    onPress(byId("next-exercise"), () => this.open(this.#next()?.name));
  }

  /**
   * It opens as the user left it.
   * @param {string | undefined} name Of a mistake. With none, the user's own draft is opened.
   */
  open(name) {
    const mistake = this.#mistakes.find((each) => each.name === name);
    this.#controls.goTo(mistake ? exerciseOf(mistake).fileName : this.#drafts.ownLanguage);
    // The button that led here is out of sight.
    byId("check").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Report | undefined} report Only if it is of the code in the editor. */
  draw(report) {
    const mistake = this.#current();
    setText("draft-title", mistake ? `Exercise: ${mistake.title}` : "Your solution");
    byId("exercise").hidden = !mistake;
    setText("exercise-river", mistake ? stonesOf(mistake) : "");

    byId("next-exercise").hidden = !mistake || report?.data.verdict !== "accepted";
    const next = this.#next();
    setText("next-exercise", next ? `Next exercise: ${next.title}` : "That was the last. Now write your own");
  }

  /**
   * An error may surface far from its cause. So while the card's wrong lines are there, they are the ones.
   * @param {Report} report
   */
  linesToMark(report) {
    const { verdict } = report.data;
    const wrongLines = this.#current()?.wrongLines.split("\n") ?? [];
    const lines = this.#drafts.current.text.split("\n");
    const first = lines.findIndex((_, start) =>
      wrongLines.every((wrong, nth) => lines[start + nth]?.trim().startsWith(wrong.trim())),
    );
    const failsAsItRuns = verdict !== null && verdict !== "accepted" && verdict !== "compile_error";
    if (failsAsItRuns && wrongLines.length > 0 && first >= 0)
      return wrongLines.map((_, nth) => first + nth + 1);
    return linesBlamed(report);
  }

  #current() {
    return this.#mistakes.find((mistake) => exerciseOf(mistake).fileName === this.#drafts.slot);
  }

  #next() {
    const current = this.#current();
    return current && this.#mistakes[this.#mistakes.indexOf(current) + 1];
  }
}
