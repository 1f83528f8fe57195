// The verdict, its proof, its figures, and what each method costs.

import { byId, html, setText } from "./dom.js";

/** @import { Desk } from "../model/desk.js" */
/** @import { Amount } from "../model/types.js" */

/** @type {unknown[]} */
let drawn = [];

/** @param {Amount | undefined} amount */
const inFull = (amount) =>
  amount?.isRounded
    ? html("details", {}, html("summary", {}, amount.text), html("p", {}, amount.digits))
    : (amount?.text ?? "counting…");

/** @param {Desk} desk */
export function drawAnswer({ river, counts, problem, isUnread, view: { hidden, isGame } }) {
  const isShown = !problem && !hidden;
  // While typing, the words stay so that they do not flicker.
  if (isShown && !isUnread) byId("verdict").dataset.canCross = String(river.canCross);
  else delete byId("verdict").dataset.canCross;
  if (isShown && !isUnread && counts) byId("cost").dataset.calls = counts.recursion.digits;
  else delete byId("cost").dataset.calls;
  byId("cost").hidden = !isShown || isGame;

  const state = [river, counts, problem, hidden];
  if (state.every((part, nth) => part === drawn[nth])) return;
  drawn = state;
  setText("reveal", hidden ? "Show the answer" : "Hide the answer");
  byId("reveal").classList.toggle("primary", hidden);
  byId("figures").hidden = !isShown;
  if (!isShown) {
    setText(
      "verdict",
      problem ? "No verdict for what is in the box." : "Can the frog cross? The answer is hidden.",
    );
    for (const id of ["proof", "fewest", "routes", "cost"]) setText(id, "");
    return;
  }
  if (
    byId("verdict").textContent !== `${river.word}: ${river.sentence}` ||
    !byId("verdict").firstElementChild
  ) {
    const word = html("strong", { class: river.canCross ? "lands" : "water" }, `${river.word}:`);
    byId("verdict").replaceChildren(word, ` ${river.sentence}`);
  }
  setText("proof", river.proof);
  setText("fewest", river.fewest);
  byId("routes").replaceChildren(inFull(counts?.routes));
  const costs = {
    Recursion: inFull(counts?.recursion),
    Memo: counts?.memo ?? "…",
    Sweep: counts?.sweep ?? "…",
  };
  byId("cost").replaceChildren(
    ...Object.entries(costs).map(([method, cost]) =>
      html("div", {}, html("b", {}, `${method}: `), cost, " "),
    ),
  );
}
