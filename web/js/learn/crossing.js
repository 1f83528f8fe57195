// The first step, in which the learner is the frog.

import { byId, find, onPress, setUsable } from "../shared/dom.js";
import { LEAP_MILLISECONDS } from "../shared/pictures/frog.js";
import { drawLegend } from "../shared/pictures/legend.js";
import { RiverView } from "../shared/pictures/river.js";
import { SMALL_RIVER } from "./moments.js";
import { bringReplyIntoSight, drawReply } from "./reply.js";

/** @import { Moments } from "./moments.js" */

const LESSON = "1";

export class Crossing {
  #moments;
  #path = [0];
  #picture = find("learn-1-river", SVGSVGElement);
  #river = new RiverView(this.#picture, (position) => this.#jumpTo(position));
  #buttons = byId("learn-1").querySelectorAll("button[value]");

  /** @param {Moments} moments */
  constructor(moments) {
    this.#moments = moments;
    for (const button of this.#buttons) onPress(button, () => this.#jumpTo(this.#landingOf(button)));
    onPress(byId("learn-undo"), () => this.#move(this.#path.slice(0, -1), 0));
    drawReply(LESSON, this.#path.join());
  }

  draw(duration = 0) {
    const desk = this.#moments.after(SMALL_RIVER, this.#path);
    const scene = desk.scene();
    const landings = scene.game?.choices.map((choice) => choice.to) ?? [];
    /** @param {number} position */
    const clickHint = (position) => (landings.includes(position) ? `Jump to ${position}` : undefined);

    this.#river.draw(desk.river, scene, duration, clickHint);
    drawLegend(byId("learn-1-legend"), "river", this.#picture);
    for (const button of this.#buttons) setUsable(button, landings.includes(this.#landingOf(button)));
    setUsable(byId("learn-undo"), this.#path.length > 1);
  }

  /** @param {Element} button */
  #landingOf(button) {
    const position = this.#path[this.#path.length - 1];
    return position + Number(button.getAttribute("value"));
  }

  /** @param {number} position */
  #jumpTo(position) {
    this.#move([...this.#path, position], LEAP_MILLISECONDS);
  }

  /**
   * @param {number[]} path
   * @param {number} duration
   */
  #move(path, duration) {
    this.#path = path;
    this.draw(duration);
    drawReply(LESSON, path.join());
    bringReplyIntoSight(LESSON);
  }
}
