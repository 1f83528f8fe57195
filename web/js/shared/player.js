// The controls that step and play through anything that has steps.

import { byId, find, grouped, onPress, setText, setUsable } from "./dom.js";
import { LEAP_MILLISECONDS } from "./pictures/frog.js";

/** @typedef {{now: number, previous: number, next: number, last: number}} Steps At the end, `next` is `now`. */

const STEP_MILLISECONDS = 1600;
const KEYS_OF_BUTTONS = { start: "Home", back: "ArrowLeft", play: " ", forward: "ArrowRight", end: "End" };

/** @type {Steps} */
export const NO_STEPS = { now: 0, previous: 0, next: 0, last: 0 };

export class Player {
  #prefix;
  #go;
  #scrubber;
  #speed;
  #steps = NO_STEPS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} prefix What the ids of its controls start with.
   * @param {(step: number, leapDuration: number) => void} go Shows that step, and calls `draw`. It must take
   *   any step past the last for the last.
   */
  constructor(prefix, go) {
    this.#prefix = prefix;
    this.#go = go;
    this.#scrubber = find(`${prefix}scrubber`, HTMLInputElement);
    this.#speed = find(`${prefix}speed`, HTMLSelectElement);
    for (const [id, key] of Object.entries(KEYS_OF_BUTTONS)) onPress(this.#control(id), this.keys[key]);
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
  }

  /** @type {Record<string, () => void>} */
  keys = {
    " ": () => this.#playOrPause(),
    ArrowLeft: () => this.seek(this.#steps.previous),
    ArrowRight: () => this.seek(this.#steps.next, this.#isAtEnd ? 0 : LEAP_MILLISECONDS),
    Home: () => this.seek(0),
    End: () => this.seek(Number.MAX_SAFE_INTEGER),
  };

  /** @param {number} step */
  seek(step, leapDuration = 0) {
    this.pause();
    this.#go(step, leapDuration);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    setText(`${this.#prefix}play`, "Play");
  }

  /** @param {Steps} steps */
  draw(steps, isUsable = true) {
    const { now, last } = (this.#steps = steps);
    this.#scrubber.disabled = !isUsable;
    this.#scrubber.max = String(last);
    this.#scrubber.value = String(now);
    setText(`${this.#prefix}step-count`, `${grouped(now)} / ${grouped(last)}`);
    // As wide as it will get, or the scrubber would shift under the pointer.
    this.#control("step-count").style.width = `${2 * grouped(last).length + 2}ch`;
    setUsable(this.#control("play"), isUsable);
    for (const id of ["start", "back"]) setUsable(this.#control(id), isUsable && now > 0);
    for (const id of ["forward", "end"]) setUsable(this.#control(id), isUsable && !this.#isAtEnd);
  }

  /** @param {string} id */
  #control(id) {
    return byId(this.#prefix + id);
  }

  get #isAtEnd() {
    return this.#steps.next === this.#steps.now;
  }

  #playOrPause() {
    if (this.#timer !== undefined) return this.pause();
    setText(`${this.#prefix}play`, "Pause");
    this.#tick(this.#isAtEnd ? 0 : this.#steps.next);
  }

  /** @param {number} step */
  #tick(step) {
    const wait = STEP_MILLISECONDS / Number(this.#speed.value);
    this.#timer = setTimeout(() => this.#tick(this.#steps.next), wait);
    this.#go(step, wait < 200 ? 0 : Math.min(LEAP_MILLISECONDS, wait * 0.7));
    if (this.#isAtEnd) this.pause();
  }
}
