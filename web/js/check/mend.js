// The mend: its line at once, and the change itself only for one who asks.

import { byId, onPress, setText } from "../shared/dom.js";

/** @import { DraftControls } from "./drafts/controls.js" */
/** @import { Draft, Report } from "./types.js" */

export class MendView {
  /** @type {Report | undefined} */
  #drawn;
  /** The draft that the mend is for, while it is the one in the editor. @type {Draft | undefined} */
  #draft;

  /** @param {DraftControls} controls */
  constructor(controls) {
    onPress(byId("show-mend"), () => {
      showChange(true);
      byId("apply-mend").focus();
    });
    onPress(byId("apply-mend"), () => this.#apply(controls));
  }

  /**
   * @param {Report | undefined} report
   * @param {Draft | undefined} draft Nothing, unless the report is of the code in the editor.
   */
  draw(report, draft) {
    this.#draft = draft;
    byId("mend").hidden = !report?.mend;
    byId("apply-mend").hidden = !draft;
    if (!report?.mend || report === this.#drawn) return;
    this.#drawn = report;
    setText("mend-sentence", `${report.mend.sentence}.`);
    showChange(false);
    setText("mend-before", report.mend.before);
    setText("mend-after", report.mend.after);
  }

  /** @param {DraftControls} controls */
  #apply(controls) {
    const mend = this.#drawn?.data.mend;
    if (!mend || !this.#draft) return;
    const lines = this.#draft.text.split("\n");
    lines[mend.line - 1] = mend.after;
    byId("check").focus();
    controls.put({ ...this.#draft, text: lines.join("\n") }, `Line ${mend.line} is changed.`);
  }
}

/** @param {boolean} isShown */
function showChange(isShown) {
  byId("show-mend").hidden = isShown;
  byId("mend-change").hidden = !isShown;
}
