// The verdict, its proof, its figures, and what each method costs.

import { byId, html, setText } from "../../shared/dom.js";

/** @import { Amount, Counts, Verdict } from "../../shared/engine/types.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

/** What was last drawn. To draw it again would close an open count, and a screen reader would repeat it. */
const drawn = { headline: "", figures: "" };

/** @param {Desk} desk */
export function drawAnswer(desk) {
  const { problem, isUnread, isGame } = desk;
  const verdict = problem ? null : desk.verdict();
  const counts = verdict && desk.counts;
  drawHeadline(
    verdict,
    problem ? "No verdict for what is in the box." : "Can the frog cross? The answer is hidden.",
  );
  drawFigures(verdict, counts);
  // Finding the route is the game.
  setText("proof", verdict && !isGame ? verdict.proof : "");
  byId("figures").hidden = byId("cost").hidden = !verdict || isGame;

  // While typing, the words stay so that they do not flicker, but are not given as current.
  if (verdict && !isUnread) byId("verdict").dataset.canCross = String(verdict.canCross);
  else delete byId("verdict").dataset.canCross;
  if (counts && !isUnread) byId("cost").dataset.calls = counts.recursion.digits;
  else delete byId("cost").dataset.calls;
}

/**
 * @param {Verdict | null} verdict
 * @param {string} otherwise
 */
function drawHeadline(verdict, otherwise) {
  const headline = verdict?.sentence ?? otherwise;
  if (headline === drawn.headline) return;
  drawn.headline = headline;
  if (!verdict) return setText("verdict", otherwise);
  const word = html("strong", { class: verdict.canCross ? "lands" : "water" }, `${verdict.word}:`);
  byId("verdict").replaceChildren(word, ` ${verdict.sentence}`);
}

/**
 * @param {Verdict | null} verdict
 * @param {Counts | null} counts
 */
function drawFigures(verdict, counts) {
  const figures = JSON.stringify([verdict, counts]);
  if (figures === drawn.figures) return;
  drawn.figures = figures;
  setText("fewest", verdict?.fewest ?? "");
  if (!verdict) return ["routes", "cost"].forEach((id) => setText(id, ""));
  byId("routes").replaceChildren(inFull(counts?.routes));
  byId("cost").replaceChildren(
    cost("Recursion", inFull(counts?.recursion)),
    cost("Memo", counts?.memo ?? "…"),
    cost("Sweep", counts?.sweep ?? "…"),
  );
}

/**
 * @param {string} method
 * @param {Node | string} amount
 */
const cost = (method, amount) => html("div", {}, html("b", {}, `${method}: `), amount, " ");

/** @param {Amount | undefined} amount */
function inFull(amount) {
  if (!amount) return "counting…";
  if (!amount.isRounded) return amount.text;
  return html("details", {}, html("summary", {}, amount.text), html("p", {}, amount.digits));
}
