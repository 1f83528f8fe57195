// The card that takes the report's place: the river, the player, and one step of a record.

import { byId, find, setText } from "../../shared/dom.js";
import { codeLine } from "../../shared/pictures/highlight.js";
import { RiverView } from "../../shared/pictures/river.js";
import { Player } from "../../shared/player.js";
import { drawCalls } from "./calls.js";
import { aboutTheCut, caption } from "./words.js";

/** @import { River, Scene, Verdict } from "../../shared/engine/types.js" */
/** @import { Recording } from "./types.js" */

/** @typedef {{river: River, scene: Scene, verdict: Verdict}} Outcome How the river really ends. */

export class StepsView {
  #onStep;
  #player = new Player("my-", (index) => this.#go(index));
  #riverView = new RiverView(find("steps-river", SVGSVGElement));
  /** @type {Outcome | undefined} */
  #outcome;
  /** @type {{recording: Recording, lines: string[], index: number} | undefined} */
  #playing;

  /** @param {{onStep: () => void, onEscape: () => void}} listeners */
  constructor({ onStep, onEscape }) {
    this.#onStep = onStep;
    new ResizeObserver(() => (isOnShow() ? this.#drawRiver() : this.#player.pause())).observe(
      byId("steps-river-frame"),
    );
    document.addEventListener("keydown", (event) => {
      if (!isForTheCard(event)) return;
      const action = event.key === "Escape" ? onEscape : this.#playing && this.#player.keys[event.key];
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  /** The step on show, if there is one. */
  get step() {
    return this.#playing?.recording.steps[this.#playing.index];
  }

  /** @param {Outcome} outcome */
  open(outcome) {
    this.#outcome = outcome;
    byId("steps").hidden = false;
    byId("report").hidden = true;
    byId("steps-played").hidden = true;
    byId("steps-progress").hidden = false;
    setText("steps-note", "Recording your code…");
    setText("steps-river-caption", outcome.scene.caption);
    this.#drawRiver();
    byId("steps").focus({ preventScroll: true });
    byId("steps").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} reason */
  refuse(reason) {
    byId("steps-progress").hidden = true;
    setText("steps-note", `Your code could not be recorded on this river: ${reason}.`);
  }

  /**
   * @param {Recording} recording
   * @param {string} code
   * @param {string} remark
   */
  play(recording, code, remark) {
    this.#playing = { recording, lines: code.split(/\r\n?|\n/), index: 0 };
    byId("steps-progress").hidden = true;
    byId("steps-played").hidden = false;
    setText("steps-note", `${remark} ${aboutTheCut(recording)}`.trim());
    this.#go(recording.ending.kind === "error" ? Infinity : 0);
    byId("steps").scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#player.pause();
    this.#playing = this.#outcome = undefined;
    byId("steps").hidden = true;
    byId("report").hidden = false;
    byId("my-calls").replaceChildren();
  }

  /** @param {number} wanted */
  #go(wanted) {
    if (!this.#playing || !this.#outcome) return;
    const { recording, lines } = this.#playing;
    const last = recording.steps.length - 1;
    const now = (this.#playing.index = Math.min(wanted, last));
    const { line, kind } = recording.steps[now];
    this.#player.draw({ now, last, previous: Math.max(0, now - 1), next: Math.min(last, now + 1) });
    setText("steps-caption", caption(recording, now, this.#outcome.verdict.canCross));
    byId("steps-caption").classList.toggle("fails", kind === "error");
    byId("steps-lines").replaceChildren(...linesAround(line, lines));
    drawCalls(recording, now);
    this.#onStep();
  }

  #drawRiver() {
    if (this.#outcome) this.#riverView.draw(this.#outcome.river, this.#outcome.scene);
  }
}

/**
 * For a narrow screen, where the editor is out of sight.
 * @param {number} current
 * @param {string[]} lines
 */
function linesAround(current, lines) {
  const numbers = [current - 1, current, current + 1].filter(
    (number) => number >= 1 && number <= lines.length,
  );
  const indents = numbers.map((number) => lines[number - 1].search(/\S/));
  const indent = Math.min(...indents.filter((each) => each >= 0));
  return numbers.map((number) =>
    codeLine(
      `${String(number).padEnd(3)} ${lines[number - 1].slice(indent)}`,
      number === current ? "current-line" : "",
    ),
  );
}

const isOnShow = () => byId("steps").offsetParent !== null;

/**
 * A button that was clicked lets go of the focus, so the keys also work while nothing has it.
 * @param {KeyboardEvent} event
 */
function isForTheCard({ target, key, altKey, ctrlKey, metaKey }) {
  if (!isOnShow() || altKey || ctrlKey || metaKey || !(target instanceof Element)) return false;
  if (target !== document.body && !byId("steps").contains(target)) return false;
  if (key === " " && target.matches("button")) return false;
  return key === "Escape" || !target.matches("select");
}
