// Lays out a report. Its words are the judge's.

import { copy } from "../shared/clipboard.js";
import { byId, find, html, onFollow, onPress, setText } from "../shared/dom.js";
import { RiverView } from "../shared/pictures/river.js";

/** @import { River, Scene } from "../shared/engine/types.js" */
/** @import { Case, Host, Report } from "./types.js" */

/** @param {string} text */
const paragraph = (text) => html("p", {}, text);

export class ReportView {
  #engine;
  #mistakes;
  #riverView = new RiverView(find("failing-river", SVGSVGElement));
  /** @type {Report | undefined} */
  #drawn;
  /** @type {{river: River, scene: Scene} | null} */
  #outcome = null;
  #hasPicture = false;

  /** @param {Host} host */
  constructor({ engine, content, explore, showMistake }) {
    this.#engine = engine;
    this.#mistakes = content.mistakes.list;
    onFollow(find("to-card", HTMLAnchorElement), () => showMistake(this.#drawn?.data.mistake ?? ""));
    onPress(byId("copy-river"), () => copy(JSON.stringify(this.#drawn?.data.river), "river-note", "Copied."));
    onPress(byId("to-explore"), () => this.#outcome && explore(this.#outcome.river.text));
    // This also draws a river that came while Check was out of sight.
    new ResizeObserver(() => this.#drawRiver()).observe(byId("failure"));
  }

  /** @param {Report | undefined} report */
  draw(report) {
    byId("findings").hidden = !report;
    if (!report || report === this.#drawn) return;
    // The report comes again with its mend, and one of these buttons may then have the focus.
    const hasSameOwnCases = JSON.stringify(report.own_cases) === JSON.stringify(this.#drawn?.own_cases);
    this.#drawn = report;
    byId("findings").dataset.grade = report.grade;
    setText("report-title", report.title);
    setText("toolchain", report.toolchain ?? "");
    byId("account").replaceChildren(...account(report));
    if (!hasSameOwnCases) byId("own-cases").replaceChildren(...report.own_cases.flatMap(ownCase));
    byId("own-stones").hidden = report.own_cases.length === 0;
    const card = this.#mistakes.find(({ name }) => name === report.data.mistake);
    byId("about-the-guess").hidden = !card;
    setText("to-card", card?.title ?? "");
    setText("river-note", "");
    byId("remarks").replaceChildren(...remarks(report));

    this.#outcome = report.river_text ? this.#engine({ outcome: { text: report.river_text } }) : null;
    byId("failure").hidden = !this.#outcome;
    // Why the frog can or cannot cross says nothing about why the code is slow.
    this.#hasPicture = !report.data.verdict?.endsWith("_limit");
    for (const id of ["failing-river", "about-the-river"])
      find(id, Element).toggleAttribute("hidden", !this.#hasPicture);
    this.#drawRiver();
  }

  #drawRiver() {
    if (!this.#outcome || !this.#hasPicture) return;
    const { river, scene } = this.#outcome;
    setText("failure-caption", scene.caption);
    this.#riverView.draw(river, scene);
  }
}

/**
 * What happened, and what is known of why.
 * @param {Report} report
 */
export function account({ opening, cases, explanation }) {
  return [
    ...opening.map(({ text }) => paragraph(text)),
    ...cases.map(({ fields }) => fieldList(fields)),
    ...explanation.map(paragraph),
  ];
}

/**
 * `steps/stepper.js` shows the button where it is of use, and acts on it.
 * @param {Case} call
 * @param {number} index
 */
function ownCase({ fields }, index) {
  const button = html(
    "button",
    { class: "step-through", type: "button", "data-own": index },
    "Step through my code on these stones",
  );
  return [fieldList(fields), button];
}

/** @param {{label: string, text: string}[]} fields */
export function fieldList(fields) {
  const rows = fields.flatMap(({ label, text }) => [html("dt", {}, label), html("dd", {}, text)]);
  return html("dl", { class: "fields" }, ...rows);
}

/**
 * What does not change the verdict.
 * @param {Report} report
 */
export function remarks({ notes, repairs_heading: heading, repairs, refusal }) {
  const parts = notes.map(paragraph);
  if (heading) {
    const items = repairs.map((sentence) => html("li", {}, sentence));
    parts.push(paragraph(heading), html("ul", {}, ...items));
  }
  if (refusal) parts.push(html("p", {}, html("strong", {}, refusal)));
  return parts;
}

/**
 * The numbers of the lines that it points at.
 * @param {Report} report
 */
export function linesBlamed({ data: { mend, slow_lines: slowLines }, faulty_line: faultyLine }) {
  if (mend) return [mend.line];
  if (slowLines) return slowLines.map(({ line }) => line).sort((one, other) => one - other);
  return faultyLine ? [faultyLine] : [];
}
