// The row that is open: its report, and its code, which can only be read.

import { byId, html, setText } from "../../shared/dom.js";
import { codeLine } from "../../shared/pictures/highlight.js";
import { account, fieldList, linesBlamed, remarks } from "../report.js";

/** @import { Report } from "../types.js" */
/** @import { Graded } from "./types.js" */

/**
 * @param {string} name
 * @param {Graded} graded
 */
export function drawSubmission(name, { report, lines }) {
  byId("submission").dataset.grade = report.grade;
  setText("submission-name", name);
  setText("submission-title", report.title);
  setText("submission-toolchain", report.toolchain ?? "");
  byId("submission-report").replaceChildren(...account(report), ...mendOf(report), ...remarks(report));

  const blamed = linesBlamed(report);
  const code = lines.map((line, index) => codeLine(line, blamed.includes(index + 1) ? "faulty-line" : ""));
  byId("submission-code").replaceChildren(...code);
  byId("submission-code").hidden = lines.length === 0;
}

/**
 * A teacher sees the change at once. The feedback names only its line.
 * @param {Report} report
 */
function mendOf({ mend }) {
  if (!mend) return [];
  const fields = [
    { label: "yours", text: mend.before },
    { label: "mended", text: mend.after },
  ];
  return [html("p", {}, `${mend.sentence}:`), fieldList(fields)];
}
