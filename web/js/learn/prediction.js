// A step with a question. Any answer gets its own reply, and the picture then shows what happens.

import { byId, onPress } from "../shared/dom.js";
import { LEAP_MILLISECONDS } from "../shared/pictures/frog.js";
import { bringReplyIntoSight, drawReply } from "./reply.js";

/** @import { Picture } from "./types.js" */

export class Prediction {
  #lesson;
  #picture;
  #buttons;
  #isAnswered = false;

  /**
   * @param {string} lesson
   * @param {Picture} picture
   */
  constructor(lesson, picture) {
    this.#lesson = lesson;
    this.#picture = picture;
    this.#buttons = byId(`learn-${lesson}`).querySelectorAll("[aria-pressed]");
    for (const button of this.#buttons) onPress(button, () => this.#answer(button));
  }

  draw() {
    this.#picture(this.#isAnswered, 0);
  }

  /** @param {Element} chosen */
  #answer(chosen) {
    this.#isAnswered = true;
    for (const button of this.#buttons) button.setAttribute("aria-pressed", String(button === chosen));
    this.#picture(true, LEAP_MILLISECONDS);
    drawReply(this.#lesson, chosen.getAttribute("value") ?? "");
    bringReplyIntoSight(this.#lesson);
  }
}
