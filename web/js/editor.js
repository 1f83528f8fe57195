// The box of stones and all that changes it. The server does the reading.

import { byId, find, html, onPress, setUsable } from "./dom.js";
import { randomRiver, readRiver } from "./server.js";
import { markVerdictStale, showVerdict, withdrawVerdict } from "./verdict-view.js";
import { grouped } from "./words.js";

/** @import { Problem, RiverData, StartData } from "./types.js" */

/** @typedef {{step?: number, asNewPage?: boolean}} Opening */

const TYPING_PAUSE_MILLISECONDS = 200;

const box = find("stones", HTMLTextAreaElement);
const presets = [...byId("presets").querySelectorAll("[data-stones]")];

export class Editor {
  #river;
  #onRiver;
  #index = 0;
  #latestRequest = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typingTimer;

  /**
   * @param {StartData} start
   * @param {(river: RiverData, opening: Opening) => void} onRiver
   */
  constructor(start, onRiver) {
    this.#river = start.river;
    this.#onRiver = onRiver;
    box.value = start.text;
    box.readOnly = !start.served;
    this.#showChooser(start.riverCount);
    this.#accept(start.river);
    if (start.served) this.#listen();
  }

  /**
   * @param {string} text
   * @param {Opening} opening
   */
  open(text, opening) {
    box.value = text;
    return this.#read(0, opening);
  }

  /**
   * Adds a stone there, or removes the one that is.
   * @param {number} position
   */
  toggle(position) {
    const { stones } = this.#river;
    const changed = stones.includes(position)
      ? stones.filter((stone) => stone !== position)
      : [...stones, position].sort((a, b) => a - b);
    return this.open(changed.join(","), { asNewPage: true });
  }

  /** @param {unknown} error */
  report(error) {
    this.showProblem({ message: error instanceof Error ? error.message : String(error) });
    byId("problem").scrollIntoView({ block: "nearest" });
  }

  /** @param {Problem} problem */
  showProblem({ message, line, column, snippet }) {
    byId("problem").replaceChildren(snippet ? `Line ${line}, column ${column}: ${message}` : message);
    if (snippet)
      byId("problem").append(
        html("code", {}, snippet.before, html("mark", {}, snippet.fault), snippet.after),
      );
  }

  #listen() {
    box.addEventListener("input", () => {
      clearTimeout(this.#typingTimer);
      this.#latestRequest++;
      markVerdictStale();
      this.#typingTimer = setTimeout(() => this.#read(0, {}), TYPING_PAUSE_MILLISECONDS);
    });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#read(0, {});
    });
    for (const preset of presets)
      onPress(preset, () => this.open(preset.getAttribute("data-stones") ?? "", { asNewPage: true }));
    onPress(byId("random"), () =>
      randomRiver().then(
        (text) => this.open(text, { asNewPage: true }),
        (error) => this.report(error),
      ),
    );
    onPress(byId("previous-river"), () => this.#read(this.#index - 1, {}));
    onPress(byId("next-river"), () => this.#read(this.#index + 1, {}));
    byId("edit").addEventListener("submit", (event) => {
      event.preventDefault();
      this.toggle(find("position", HTMLInputElement).valueAsNumber);
    });
  }

  /**
   * @param {number} index
   * @param {Opening} opening
   */
  async #read(index, opening) {
    clearTimeout(this.#typingTimer);
    const request = ++this.#latestRequest;
    markVerdictStale();
    /** @type {Awaited<ReturnType<typeof readRiver>>} */
    const reply = await readRiver(box.value, index).catch((error) => ({
      problem: { message: error.message },
    }));
    if (request !== this.#latestRequest) return;
    this.#index = index;
    this.#showChooser(reply.riverCount ?? 0);
    if (reply.river) {
      this.#accept(reply.river);
      this.#onRiver(reply.river, opening);
    } else if (reply.problem) {
      box.ariaInvalid = "true";
      this.showProblem(reply.problem);
      withdrawVerdict();
    }
  }

  /** @param {RiverData} river */
  #accept(river) {
    this.#river = river;
    box.ariaInvalid = "false";
    byId("problem").replaceChildren();
    for (const preset of presets)
      preset.ariaCurrent = String(preset.getAttribute("data-stones") === river.text);
    showVerdict(river);
  }

  /** @param {number} riverCount */
  #showChooser(riverCount) {
    byId("chooser").hidden = riverCount < 2;
    byId("which-river").textContent = `River ${grouped(this.#index + 1)} of ${grouped(riverCount)}`;
    setUsable(byId("previous-river"), this.#index > 0);
    setUsable(byId("next-river"), this.#index + 1 < riverCount);
  }
}
