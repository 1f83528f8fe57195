// The controls that step and play through the sweep.

import { byId, find, onPress, setUsable } from "./dom.js";
import { sceneAt } from "./scenes.js";
import { grouped } from "./words.js";

/** @import { Sweep } from "./sweep.js" */

const STEP_MILLISECONDS = 1600;
const LEAP_MILLISECONDS = 480;

const scrubber = find("scrubber", HTMLInputElement);
const stride = find("stride", HTMLSelectElement);
const speed = find("speed", HTMLSelectElement);

export class Player {
  step = 0;
  #sweep;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Sweep} sweep
   * @param {(leapDuration: number) => void} onChange
   */
  constructor(sweep, onChange) {
    this.#sweep = sweep;
    this.#onChange = onChange;
    onPress(byId("start"), () => this.seek(0));
    onPress(byId("back"), () => this.move(-1));
    onPress(byId("play"), () => this.playOrPause());
    onPress(byId("forward"), () => this.move(1));
    onPress(byId("end"), () => this.seek(Infinity));
    scrubber.addEventListener("input", () => this.seek(scrubber.valueAsNumber));
    stride.addEventListener("change", () => onChange(0));
    this.#showStep();
  }

  /**
   * @param {Sweep} sweep
   * @param {number} step
   */
  load(sweep, step) {
    this.#sweep = sweep;
    this.seek(step);
  }

  scene() {
    return sceneAt(this.#sweep, this.step, stride.value === "stone");
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.#go(step, 0);
  }

  /** @param {1 | -1} direction */
  move(direction) {
    this.pause();
    this.#go(
      this.#neighbour(direction),
      direction > 0 && this.step < this.#sweep.lastStep ? LEAP_MILLISECONDS : 0,
    );
  }

  playOrPause() {
    if (this.#timer !== undefined) return this.pause();
    byId("play").textContent = "Pause";
    this.#tick(this.step === this.#sweep.lastStep ? 0 : this.#neighbour(1));
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    byId("play").textContent = "Play";
  }

  /** @param {number} step */
  #tick(step) {
    const wait = STEP_MILLISECONDS / Number(speed.value);
    this.#timer = setTimeout(() => this.#tick(this.#neighbour(1)), wait);
    if (step === this.#sweep.lastStep) this.pause();
    this.#go(step, wait < 200 ? 0 : Math.min(LEAP_MILLISECONDS, wait * 0.7));
  }

  /** @param {1 | -1} direction */
  #neighbour(direction) {
    return stride.value === "stone" ? this.#sweep.stoneStep(this.step, direction) : this.step + direction;
  }

  /**
   * @param {number} step
   * @param {number} leapDuration
   */
  #go(step, leapDuration) {
    this.step = Math.max(0, Math.min(step, this.#sweep.lastStep));
    this.#showStep();
    this.#onChange(leapDuration);
  }

  #showStep() {
    const { lastStep } = this.#sweep;
    scrubber.max = String(lastStep);
    scrubber.value = String(this.step);
    byId("step-count").textContent = `${grouped(this.step)} / ${grouped(lastStep)}`;
    // As wide as it will get, or the scrubber would shift under the pointer.
    byId("step-count").style.minWidth = `${2 * grouped(lastStep).length + 2}ch`;
    for (const id of ["start", "back"]) setUsable(byId(id), this.step > 0);
    for (const id of ["forward", "end"]) setUsable(byId(id), this.step < lastStep);
  }
}
