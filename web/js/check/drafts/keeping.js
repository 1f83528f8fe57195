// The ways for code to outlast its tab, and the question before a tab is closed without them.

import { byId, find, grouped, html, onPress, setText } from "../../shared/dom.js";
import { askBeforeLeaving } from "../../shared/leaving.js";
import { saveFile } from "../../shared/save-file.js";
import { LANGUAGES, nameOf } from "../languages.js";
import { note, refuse } from "./note.js";

/** @import { Draft } from "../types.js" */
/** @import { DraftControls } from "./controls.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Dated } from "./kept.js" */

const NO_STORAGE =
  "This browser does not let the page keep your code. Download it before you reload or leave.";

const keepBox = find("keep", HTMLInputElement);
const otherChoice = find("other-kept", HTMLSelectElement);

export class Keeping {
  #drafts;
  #controls;
  /** As they are listed. @type {Dated[]} */
  #others = [];

  /**
   * @param {Drafts} drafts
   * @param {DraftControls} controls
   */
  constructor(drafts, controls) {
    this.#drafts = drafts;
    this.#controls = controls;
    keepBox.addEventListener("change", () => this.#setKeeping(keepBox.checked));
    otherChoice.addEventListener("change", () =>
      this.#bringBack(this.#others[otherChoice.selectedIndex - 1]),
    );
    onPress(byId("download-code"), () => this.#download());
    // Another tab has changed what is kept.
    addEventListener("storage", () => this.draw());
    askBeforeLeaving(() => drafts.atRisk().length > 0);
  }

  draw() {
    const drafts = this.#drafts;
    keepBox.checked = drafts.isKeeping;
    byId("not-kept").hidden = drafts.isStored;
    setText("not-kept", drafts.isStored ? "" : NO_STORAGE);

    this.#others = drafts.otherKept();
    otherChoice.hidden = byId("other-kept-note").hidden = this.#others.length === 0;
    const labels = ["Other kept drafts", ...this.#others.map(labelOf)];
    otherChoice.replaceChildren(...labels.map((label) => html("option", {}, label)));
  }

  /** @param {boolean} isOn */
  #setKeeping(isOn) {
    this.#drafts.setKeeping(isOn);
    if (!isOn) note("Nothing is kept now. The drafts of this tab go when you close it.");
    else if (this.#drafts.isKeeping) note("Kept. Whoever uses this browser can read your code.");
    else refuse(NO_STORAGE);
    this.draw();
  }

  /** @param {Dated | undefined} chosen */
  #bringBack(chosen) {
    if (!chosen) return;
    this.#drafts.setAside(this.#drafts.slotOf(chosen.draft));
    this.#controls.put(chosen.draft, "Brought back.");
    const { rivers } = this.#drafts.current;
    const lacksItsStones = !rivers.includes(chosen.draft.rivers.trim());
    if (lacksItsStones) this.#controls.setRivers(`${rivers}\n${chosen.draft.rivers}`.trim());
  }

  #download() {
    const draft = this.#drafts.current;
    saveFile(nameOf(draft), draft.text, "application/octet-stream");

    // A frame with no origin may be forbidden to download, and is not told.
    if (origin === "null" && window !== top) {
      return note("The site that shows this page may not let it download. If no file came, copy your code.");
    }
    this.#drafts.noteDownload();
    const left = this.#drafts.atRisk().map((each) => this.#titleOf(each));
    note(
      `Downloaded as ${nameOf(draft)}.${left.length > 0 ? ` Not yet downloaded: ${left.join(", ")}.` : ""}`,
    );
    this.draw();
  }

  /** @param {Draft} draft */
  #titleOf(draft) {
    return LANGUAGES[this.#drafts.slotOf(draft)]?.title ?? draft.fileName;
  }
}

/** @param {Dated} dated */
function labelOf({ draft, time }) {
  const lineCount = draft.text.trimEnd().split("\n").length;
  const lines = lineCount === 1 ? "1 line" : `${grouped(lineCount)} lines`;
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${draft.fileName || nameOf(draft)}, ${lines}, ${when}`;
}
