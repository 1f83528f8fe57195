// The common mistakes. Each is a faulty program, shown with a river on which it fails.

import { copy } from "../shared/clipboard.js";
import { byId, html, onPress, svg } from "../shared/dom.js";
import { stonesOf } from "../shared/exercise.js";
import { codeLine } from "../shared/pictures/highlight.js";
import { RiverView } from "../shared/pictures/river.js";

/** @import { Mistake } from "../shared/engine/types.js" */
/** @import { LearnHost } from "./types.js" */

const HIDDEN = "This river's answer is hidden in Explore, so it is hidden here too.";

/**
 * Whether each card was drawn without its answer.
 * @type {boolean[] | undefined}
 */
let drawn;

/** @param {LearnHost} host */
export function drawMistakes(host) {
  const { list, testCases } = host.content.mistakes;
  if (!drawn) onPress(byId("copy-cases"), () => copy(testCases, "cases-note", "Copied, one river a line."));

  const hiddenRivers = host.hiddenRivers();
  const areHidden = list.map((mistake) => hiddenRivers.includes(mistake.outcome.river.text));
  if (drawn?.join() === areHidden.join()) return;
  drawn = areHidden;
  const entries = list.map((mistake, nth) => entry(mistake, areHidden[nth], host));
  byId("mistakes").replaceChildren(...entries);
}

/**
 * @param {Mistake} mistake
 * @param {boolean} isHidden The reason and the picture would give the answer away too.
 * @param {LearnHost} host
 */
function entry(mistake, isHidden, host) {
  const titleId = `mistake-${mistake.name}`;
  const mend = html("button", { type: "button", "aria-describedby": titleId }, "Mend it");
  onPress(mend, () => host.check(mistake.name));

  const words = html(
    "div",
    { class: "mistake-words" },
    html("h3", { id: titleId }, mistake.title),
    wrongLines(mistake),
    html("p", {}, isHidden ? HIDDEN : mistake.why),
  );
  const item = html("li", { class: "card mistake" }, words);
  if (!isHidden) item.append(picture(mistake));
  item.append(html("div", { class: "mistake-end" }, facts(mistake, isHidden), mend));
  return item;
}

/** @param {Mistake} mistake */
function wrongLines(mistake) {
  const lines = mistake.wrongLines.split("\n").map((line) => codeLine(line));
  const attributes = { class: "code wrong-lines", translate: "no", role: "group", "aria-label": "The fault" };
  return html("div", attributes, ...lines);
}

/**
 * @param {Mistake} mistake
 * @param {boolean} isHidden
 */
function facts(mistake, isHidden) {
  const list = html("dl", {}, fact("Stones", stonesOf(mistake), "mistake-stones"));
  if (isHidden) return list;
  const answer = String(mistake.outcome.verdict.canCross);
  list.append(fact("Right answer", answer, "mistake-right"));
  list.append(fact("This program", mistake.gives, "mistake-gives"));
  return list;
}

/**
 * @param {string} label
 * @param {string} text
 * @param {string} look
 */
function fact(label, text, look) {
  return html("div", { class: look }, html("dt", {}, label), html("dd", { translate: "no" }, text));
}

/** @param {Mistake} mistake */
function picture({ outcome: { river, verdict, scene } }) {
  const label = `${verdict.sentence} ${verdict.proof}`;
  const drawing = svg("svg", { class: "river", role: "img", "aria-label": label });
  const view = new RiverView(/** @type {SVGSVGElement} */ (drawing));
  // The frame has its size only once it is in sight.
  const frame = html("div", { class: "mistake-picture" }, drawing);
  new ResizeObserver(() => view.draw(river, scene)).observe(frame);
  return frame;
}
