// The controls that step and play through a method.

import { byId, find, grouped, onPress, setText, setUsable } from "../../shared/dom.js";
import { LEAP_MILLISECONDS } from "../../shared/pictures/frog.js";
import { LAST_STEP } from "../../shared/state/desk.js";

/** @import { Scene } from "../../shared/engine/types.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

const STEP_MILLISECONDS = 1600;

const NO_STEPS = { now: 0, previous: 0, next: 0, last: 0 };

const scrubber = find("scrubber", HTMLInputElement);
const stride = find("stride", HTMLSelectElement);
const speed = find("speed", HTMLSelectElement);

export class Player {
  #desk;
  #onChange;
  #steps = NO_STEPS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Desk} desk
   * @param {(leapDuration: number) => void} onChange
   */
  constructor(desk, onChange) {
    this.#desk = desk;
    this.#onChange = onChange;
    for (const [id, key] of Object.entries({
      start: "Home",
      back: "ArrowLeft",
      play: " ",
      forward: "ArrowRight",
      end: "End",
    })) {
      onPress(byId(id), this.keys[key]);
    }
    scrubber.addEventListener("input", () => this.seek(scrubber.valueAsNumber));
    stride.addEventListener("change", () => {
      desk.view.byStone = stride.value === "stone";
      onChange(0);
    });
  }

  /** @type {Record<string, () => void>} */
  keys = {
    " ": () => this.#playOrPause(),
    ArrowLeft: () => this.seek(this.#steps.previous),
    ArrowRight: () => this.seek(this.#steps.next, this.#isAtEnd ? 0 : LEAP_MILLISECONDS),
    Home: () => this.seek(0),
    End: () => this.seek(LAST_STEP),
  };

  /** @param {number} step */
  seek(step, leapDuration = 0) {
    this.pause();
    this.#go(step, leapDuration);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    setText("play", "Play");
  }

  /** @param {Scene} scene */
  draw({ steps }) {
    const { view, problem, isGame } = this.#desk;
    byId("player").hidden = byId("player-options").hidden = isGame;
    const { now, last } = (this.#steps = steps ?? NO_STEPS);
    stride.value = view.byStone ? "stone" : "attempt";
    scrubber.disabled = Boolean(problem);
    drawProgress(now, last);
    setUsable(byId("play"), !problem);
    for (const id of ["start", "back"]) setUsable(byId(id), !problem && now > 0);
    for (const id of ["forward", "end"]) setUsable(byId(id), !problem && !this.#isAtEnd);
  }

  get #isAtEnd() {
    return this.#steps.next === this.#steps.now;
  }

  #playOrPause() {
    if (this.#timer !== undefined) return this.pause();
    setText("play", "Pause");
    this.#tick(this.#isAtEnd ? 0 : this.#steps.next);
  }

  /** @param {number} step */
  #tick(step) {
    const wait = STEP_MILLISECONDS / Number(speed.value);
    this.#timer = setTimeout(() => this.#tick(this.#steps.next), wait);
    this.#go(step, wait < 200 ? 0 : Math.min(LEAP_MILLISECONDS, wait * 0.7));
    if (this.#isAtEnd) this.pause();
  }

  /**
   * @param {number} step
   * @param {number} leapDuration
   */
  #go(step, leapDuration) {
    this.#desk.view.step = step;
    this.#onChange(leapDuration);
  }
}

/**
 * @param {number} now
 * @param {number} last
 */
function drawProgress(now, last) {
  scrubber.max = String(last);
  scrubber.value = String(now);
  setText("step-count", `${grouped(now)} / ${grouped(last)}`);
  // As wide as it will get, or the scrubber would shift under the pointer.
  byId("step-count").style.width = `${2 * grouped(last).length + 2}ch`;
}
