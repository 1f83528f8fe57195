// The list of submissions, and the summary by mistake. A name in either opens its row.

import { byId, html, onPress, setUsable } from "../../shared/dom.js";

/** @import { Row, Summary } from "./types.js" */

export class RowsView {
  #onOpen;
  /** @type {Row[]} */
  #rows = [];
  /** @type {Map<Row, HTMLElement>} */
  #items = new Map();
  /** @type {Summary | undefined} */
  #summary;

  /** @param {(row: Row) => void} onOpen */
  constructor(onOpen) {
    this.#onOpen = onOpen;
  }

  /**
   * @param {Row[]} rows
   * @param {Summary | undefined} summary
   */
  draw(rows, summary) {
    if (rows !== this.#rows) {
      this.#rows = rows;
      this.#items = new Map(rows.map((row) => [row, this.#newItem(row)]));
      byId("class-rows").replaceChildren(...this.#items.values());
      for (const row of rows) this.drawRow(row);
    }
    if (summary !== this.#summary) {
      this.#summary = summary;
      byId("class-guesses").replaceChildren(
        ...(summary?.guesses ?? []).flatMap((guess) => this.#guess(guess)),
      );
    }
  }

  /** @param {Row} row */
  drawRow(row) {
    const item = this.#items.get(row);
    if (!item) return;
    const report = row.graded?.report;
    const button = item.children[0];
    setUsable(button, Boolean(report));
    button.replaceChildren(
      html("b", {}, report?.title ?? "Waiting"),
      html("bdi", { translate: "no" }, row.submission.name),
      html("span", { class: "note" }, report?.detail ?? ""),
    );
    if (report) {
      item.dataset.verdict = report.data.verdict ?? "not_checked";
      item.dataset.grade = report.grade;
    } else {
      delete item.dataset.verdict;
      delete item.dataset.grade;
    }
  }

  /**
   * @param {Row | undefined} openRow
   */
  markOpen(openRow) {
    for (const [row, item] of this.#items)
      item.children[0].setAttribute("aria-current", String(row === openRow));
  }

  /** @param {Row} row */
  focus(row) {
    this.#items.get(row)?.querySelector("button")?.focus();
  }

  /** @param {Row} row */
  #newItem(row) {
    return html("li", { "data-file": row.submission.name }, this.#opener(row, {}));
  }

  /** @param {Summary["guesses"][number]} guess */
  #guess({ sentence, names }) {
    const rows = this.#rows.filter((row) => names.includes(row.submission.name));
    const items = rows.map((row) => {
      const button = this.#opener(row, { class: "quiet", translate: "no" });
      button.append(row.submission.name);
      return html("li", {}, button);
    });
    return [html("p", {}, sentence), html("ul", {}, ...items)];
  }

  /**
   * @param {Row} row
   * @param {Record<string, string>} attributes
   */
  #opener(row, attributes) {
    const button = html("button", { type: "button", ...attributes });
    onPress(button, () => this.#onOpen(row));
    return button;
  }
}
