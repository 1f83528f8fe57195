// For code that the page cannot run: the command, and test cases for the site.

import { canRun } from "../runtimes/checker.js";
import { copy } from "../shared/clipboard.js";
import { byId, html, onPress, setText } from "../shared/dom.js";
import { unknownLanguageOf } from "./editor/guess-language.js";
import { LANGUAGES, nameOf } from "./languages.js";

/** @import { Content } from "../shared/engine/types.js" */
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
 * The title of the draft's language, if the page cannot run that.
 * @param {Draft} draft
 */
export function languageOutOfReach(draft) {
  return unknownLanguageOf(draft) ?? (canRun(draft.language) ? undefined : LANGUAGES[draft.language].title);
}

/**
 * @param {Draft} draft
 * @param {{isAsked: boolean, lacksItsDownload: boolean}} situation `isAsked` if Check was pressed on this draft.
 */
export function drawElsewhere(draft, { isAsked, lacksItsDownload }) {
  const language = languageOutOfReach(draft);
  byId("elsewhere").hidden = !language && !lacksItsDownload;
  byId("what-runs-here").hidden = !language;
  byId("by-command").hidden = Boolean(unknownLanguageOf(draft));
  if (language)
    setText("elsewhere-title", `${isAsked ? "Not checked: this" : "This"} page cannot run ${language}`);
  else setText("elsewhere-title", lacksItsDownload ? "Two other ways to test it" : "");
  const name = PLAIN_NAME.test(draft.fileName) ? nameOf(draft) : nameOf({ ...draft, fileName: "" });
  setText("command", `frog-jump check ${name}`);
}
