// Draws where the grading of a class stands: the buttons, the progress and the counts.

import { byId, find, grouped, setText } from "../../shared/dom.js";

/** @import { Grading } from "./grading.js" */

const bar = find("class-progress-bar", HTMLProgressElement);

/** @param {Grading} grading */
export function drawStatus({ rows, isRunning, doing, result, trouble, canGoOn }) {
  const hadFocus = document.activeElement === byId("stop-class");
  byId("class-progress").hidden = !isRunning;
  byId("class-result").hidden = !result;
  byId("go-on-with-class").hidden = !canGoOn;
  // The focus would be lost with the button.
  if (hadFocus && !isRunning) byId(canGoOn ? "go-on-with-class" : "class-title").focus();

  if (doing) {
    const doneCount = rows.filter((row) => row.graded).length;
    const which = `${grouped(Math.min(doneCount + 1, rows.length))} of ${grouped(rows.length)}`;
    setText("class-doing", `Checking ${which}: ${doing}…`);
    bar.value = doneCount / rows.length;
  } else {
    setText("class-doing", rows.length === 0 ? "Reading the files…" : "Checking…");
    bar.removeAttribute("value");
  }
  setText("class-counts", result?.summary.counts ?? "");
  setText("class-trouble", trouble);
  byId("class").toggleAttribute("data-done", !isRunning);
}
