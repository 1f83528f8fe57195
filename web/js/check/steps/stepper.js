// "Step through my code": offers it beside each river of a report, and has the call recorded.

import { byId, onPress } from "../../shared/dom.js";
import { StepsView } from "./view.js";

/** @import { Checker } from "../../runtimes/checker.js" */
/** @import { Engine } from "../../shared/engine/types.js" */
/** @import { Draft, Report } from "../types.js" */
/** @import { Recording } from "./types.js" */

const NEEDS_EARLIER_CALLS =
  "This is a first call, and your code fails only after others. Look for what it keeps between calls.";
const NO_LINES = "none of its own lines ran";

export class Stepper {
  #engine;
  #checker;
  #onChange;
  #view;
  /** @type {{draft: Draft, report: Report} | undefined} */
  #offered;
  /** @type {{button: HTMLElement, stopper: AbortController} | undefined} */
  #opened;

  /**
   * @param {Engine} engine
   * @param {Checker} checker
   * @param {() => void} onChange
   */
  constructor(engine, checker, onChange) {
    this.#engine = engine;
    this.#checker = checker;
    this.#onChange = onChange;
    this.#view = new StepsView({ onStep: onChange, onEscape: () => this.#backToReport() });
    onPress(byId("close-steps"), () => this.#backToReport());
    byId("findings").addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.matches(".step-through")) this.#open(target);
    });
  }

  /** The step on show, if there is one. */
  get step() {
    return this.#view.step;
  }

  /**
   * @param {Draft} draft
   * @param {Report | undefined} report Nothing, unless it is of that draft.
   */
  offer(draft, report) {
    if (!report) this.close();
    this.#offered = report && draft.language === "python" ? { draft, report } : undefined;
    byId("findings").classList.toggle("has-steps", Boolean(this.#offered));
    byId("step-through").hidden = !report?.river_text;
  }

  close() {
    if (!this.#opened) return;
    this.#opened.stopper.abort();
    this.#opened = undefined;
    this.#view.close();
  }

  #backToReport() {
    const button = this.#opened?.button;
    this.close();
    this.#onChange();
    button?.focus();
  }

  /** @param {HTMLElement} button That of the failing river, or one with the index of a river of their own. */
  async #open(button) {
    if (!this.#offered) return;
    const { draft, report } = this.#offered;
    const { own } = button.dataset;
    const river = own ? this.#engine({ rivers: { text: draft.rivers } })[Number(own)] : report.river_text;
    const remark = !own && report.data.earlier_rivers.length > 0 ? NEEDS_EARLIER_CALLS : "";
    const stopper = new AbortController();
    this.#opened = { button, stopper };
    this.#view.open(this.#engine({ outcome: { text: river } }));

    const { record, reason } = await this.#record(draft, river, stopper.signal);
    if (stopper.signal.aborted) return;
    if (record?.steps.length) this.#view.play(record, draft.text, remark);
    else this.#view.refuse(reason ?? NO_LINES);
  }

  /**
   * @param {Draft} draft
   * @param {string} river
   * @param {AbortSignal} signal
   * @returns {Promise<{record?: Recording, reason?: string}>}
   */
  async #record({ language, text }, river, signal) {
    try {
      return await this.#checker.steps({ language, text, river }, signal);
    } catch (error) {
      return { reason: `the page met ${error}` };
    }
  }
}
