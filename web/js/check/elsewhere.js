// For a language that the page cannot run: the command, and test cases for the site.

import { copy } from "../controls/clipboard.js";
import { byId, html, onPress, setText } from "../views/dom.js";
import { LANGUAGES, nameOf } from "./languages.js";

/** @import { Content } from "../model/types.js" */
/** @import { Draft } from "./types.js" */

/** A name that any shell takes as it is. */
const PLAIN_NAME = /^\w[\w.-]*$/;

/** @param {Content["mistakes"]} mistakes */
export function offerTestCases({ cases, testCases }) {
  const rows = cases.map(({ label, expected }, index) => {
    const cells = [String(index + 1), label, String(expected)];
    return html("tr", {}, ...cells.map((text) => html("td", {}, text)));
  });
  byId("site-cases").replaceChildren(...rows);
  onPress(byId("copy-site-cases"), () => copy(testCases, "site-cases-note", "Copied, one river a line."));
}

/**
 * @param {Draft} draft
 * @param {boolean} isAsked Whether Check was pressed on this draft.
 */
export function drawElsewhere(draft, isAsked) {
  const { title, runsHere } = LANGUAGES[draft.language];
  byId("elsewhere").hidden = runsHere;
  if (runsHere) return setText("elsewhere-title", "");
  const opening = isAsked ? "Not checked: this page" : "This page";
  setText("elsewhere-title", `${opening} cannot run ${title}`);
  const name = PLAIN_NAME.test(draft.fileName) ? nameOf(draft) : nameOf({ ...draft, fileName: "" });
  setText("command", `frog-jump check ${name}`);
}
