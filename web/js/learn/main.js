// Joins the parts of Learn, and shows the step that a link names.

import { byId, onFollow, onPress } from "../shared/dom.js";
import { lessonOf, LESSONS } from "../shared/navigation/link.js";
import { Crossing } from "./crossing.js";
import { drawMistakes } from "./mistakes.js";
import { GAP_RIVER, Moments, SMALL_RIVER } from "./moments.js";
import { memoPicture, recursionPicture, sweepPicture, twoFatesPicture } from "./pictures.js";
import { Prediction } from "./prediction.js";

/** @import { LearnHost, Step } from "./types.js" */

export class Learn {
  #host;
  /** @type {string | undefined} */
  #shown;
  /**
   * Made when a step is first shown, since they start an engine.
   * @type {Promise<Record<string, Step>> | undefined}
   */
  #steps;

  /** @param {LearnHost} host */
  constructor(host) {
    this.#host = host;
    listenToLinks(host);
    listenToWaysOut(host);
    addEventListener("resize", () => this.#draw());
  }

  /** @param {string} name As a link names it. */
  show(name) {
    const lesson = LESSONS.includes(name) ? name : LESSONS[0];
    const isChange = this.#shown !== undefined && this.#shown !== lesson;
    this.#shown = lesson;

    for (const each of LESSONS) byId(`learn-${each}`).hidden = each !== lesson;
    for (const link of byId("learn-steps").querySelectorAll("a")) {
      link.setAttribute("aria-current", lessonOfLink(link) === lesson ? "step" : "false");
    }
    if (lesson === "mistakes") drawMistakes(this.#host);
    else this.#draw();
    if (isChange) focusTitle(lesson);
  }

  async #draw() {
    const lesson = this.#shown;
    if (!lesson || lesson === "mistakes" || byId("learn-screen").hidden) return;
    this.#steps ??= makeSteps(this.#host);
    const steps = await this.#steps;
    if (lesson === this.#shown) steps[lesson].draw();
  }
}

/**
 * @param {LearnHost} host
 * @returns {Promise<Record<string, Step>>}
 */
async function makeSteps(host) {
  const moments = new Moments(await host.newDesk());
  return {
    1: new Crossing(moments),
    2: new Prediction("2", twoFatesPicture(moments)),
    3: new Prediction("3", recursionPicture(moments)),
    4: new Prediction("4", memoPicture(moments)),
    5: new Prediction("5", sweepPicture(moments)),
  };
}

/** @param {HTMLAnchorElement} link */
const lessonOfLink = (link) => lessonOf(link.hash.slice(1));

/** @param {LearnHost} host */
function listenToLinks(host) {
  /** @type {NodeListOf<HTMLAnchorElement>} */
  const links = document.querySelectorAll("#learn-steps a, .lesson-end a");
  // The link alone would lose the river of Explore.
  for (const link of links) onFollow(link, () => host.goToLesson(lessonOfLink(link)));
}

/** @param {LearnHost} host */
function listenToWaysOut(host) {
  onPress(byId("learn-3-watch"), () => host.explore(GAP_RIVER, { method: "recursion" }));
  onPress(byId("learn-4-watch"), () => host.explore(GAP_RIVER, { method: "memo" }));
  onPress(byId("learn-5-watch"), () => host.explore(SMALL_RIVER, { method: "sweep" }));
  onPress(byId("learn-check"), () => host.check());
}

/**
 * The link that had the focus may now be hidden, and a screen reader should start from the top.
 * @param {string} lesson
 */
function focusTitle(lesson) {
  const title = byId(`learn-${lesson}`).querySelector("h2");
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}
