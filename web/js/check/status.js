// Draws where the checking stands: the buttons, the progress, and whether the report still holds.

import { byId, find, setText, setUsable } from "../shared/dom.js";
import { drawProblem } from "../shared/problem.js";

/** @import { Checks } from "./checks.js" */

const bar = find("progress-bar", HTMLProgressElement);

/**
 * @param {Checks} checks
 * @param {boolean} canCheck
 */
export function drawStatus({ running, trouble, problem }, canCheck) {
  setUsable(byId("check"), canCheck);
  // The focus would be lost with the button.
  if (!running && document.activeElement === byId("stop")) byId("check").focus();
  byId("stop").hidden = !running;
  byId("progress").hidden = !running;
  if (running) {
    const { doing, done } = running.progress;
    setText("doing", `${doing.charAt(0).toUpperCase()}${doing.slice(1)}…`);
    if (done === undefined) bar.removeAttribute("value");
    else bar.value = done;
  }
  setText("trouble", trouble);
  drawProblem("my-stones", "my-problem", problem);
}

/** @param {number} megabytes */
export function drawDownload(megabytes) {
  setText("check", megabytes > 0 ? `Download ${megabytes} MB and check` : "Check");
}

/**
 * For programs that drive the page.
 * @param {Checks["finished"]} finished Nothing, unless it is a check of the code in the editor.
 * @param {boolean} isSearching For a mend.
 */
export function publish(finished, isSearching) {
  const { dataset } = byId("report");
  const mistake = finished?.report?.data.mistake;
  if (mistake) dataset.mistake = mistake;
  else delete dataset.mistake;
  if (finished) dataset.verdict = finished.report?.data.verdict ?? "not_checked";
  else delete dataset.verdict;
  if (finished && !isSearching) dataset.mendLine = String(finished.report?.data.mend?.line ?? "");
  else delete dataset.mendLine;
}
