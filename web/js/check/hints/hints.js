// Hints for someone at an empty function, one at a time.

import { byId, html, onPress, setText } from "../../shared/dom.js";
import { SKELETONS } from "./skeletons.js";

/**
 * Each is a title and its words.
 * @param {string} language
 */
const hintsFor = (language) => [
  [
    "The state.",
    "What the frog can do next depends on two things: its stone, and the jump k that brought it there. " +
      "So for each stone, keep the set of all the jumps that arrive on it.",
  ],
  [
    "The start.",
    "Say that the frog has arrived on the stone at 0 by a jump of 0. Then the only jump forward is 1, " +
      "and the first jump needs no rule of its own.",
  ],
  [
    "The step.",
    "Take the stones from left to right. For each arrival k, try the jumps k − 1, k and k + 1, if they are " +
      "above 0. A jump that lands on a stone is an arrival there. The frog crosses if the last stone has any.",
  ],
  [
    "Looking a stone up.",
    "A jump lands at stone + jump. Searching the list for that is too slow, and positions are too large " +
      `for an array. Use ${SKELETONS[language].lookUp}, with the position as the key.`,
  ],
  ["A skeleton.", "Fill in its blanks."],
];

export class Hints {
  #shownCount = 0;
  #language = "python";

  /** @param {(skeleton: string) => void} putInEditor */
  constructor(putInEditor) {
    onPress(byId("use-skeleton"), () => putInEditor(SKELETONS[this.#language].skeleton));
    onPress(byId("next-hint"), () => {
      this.#shownCount += 1;
      this.#drawList();
      const button = byId(byId("next-hint").hidden ? "use-skeleton" : "next-hint");
      button.focus();
      button.scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * Hints that have been asked for stay in sight under a report.
   * @param {string} language
   * @param {{isPanelEmpty: boolean, isOfUse: boolean}} situation
   */
  draw(language, { isPanelEmpty, isOfUse }) {
    byId("hints").hidden = !isOfUse || (!isPanelEmpty && this.#shownCount === 0);
    if (language === this.#language) return;
    this.#language = language;
    this.#drawList();
  }

  #drawList() {
    const hints = hintsFor(this.#language);
    const shown = hints.slice(0, this.#shownCount);
    byId("hint-list").replaceChildren(
      ...shown.map(([title, words]) => html("li", {}, html("b", {}, title), " ", words)),
    );
    const isLast = shown.length === hints.length;
    byId("skeleton").hidden = !isLast;
    setText("skeleton-code", isLast ? SKELETONS[this.#language].skeleton : "");
    byId("next-hint").hidden = isLast;
    if (shown.length > 0) setText("next-hint", `Next hint (${shown.length + 1} of ${hints.length})`);
  }
}
