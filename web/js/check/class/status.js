// Draws where the grading of a class stands: the buttons, the progress and the counts.

import { byId, find, grouped, setText } from "../../shared/dom.js";

/** @import { Grading } from "./grading.js" */

const bar = find("class-progress-bar", HTMLProgressElement);

/** @param {Grading} grading */
export function drawStatus({ rows, running, result, trouble, canGoOn }) {
  const hadFocus = document.activeElement === byId("stop-class");
  byId("class-progress").hidden = !running;
  byId("class-result").hidden = !result;
  byId("go-on-with-class").hidden = !canGoOn;
  // The focus would be lost with the button.
  if (hadFocus && !running) byId(canGoOn ? "go-on-with-class" : "class-title").focus();

  if (running?.doing) {
    const doneCount = rows.filter((row) => row.graded).length;
    const which = `${grouped(Math.min(doneCount + 1, rows.length))} of ${grouped(rows.length)}`;
    setText("class-doing", `Checking ${which}: ${running.doing}…`);
    bar.value = doneCount / rows.length;
  } else if (running) {
    setText("class-doing", rows.length === 0 ? "Reading the files…" : "Checking…");
    bar.removeAttribute("value");
  }
  setText("class-counts", result?.summary.counts ?? "");
  setText("class-trouble", trouble);
  byId("class").toggleAttribute("data-done", !running);
}
