// The verdict, its proof and its figures.

import { byId, html } from "./dom.js";
import { grouped, shorten } from "./words.js";

/** @import { RiverData } from "./types.js" */

const MOST_PLAIN_DIGITS = 18;

/** @param {RiverData} river */
export function showVerdict({ canCross, word, sentence, reason, route, routes }) {
  byId("verdict").dataset.canCross = String(canCross);
  byId("verdict").replaceChildren(
    html("strong", { class: canCross ? "lands" : "water" }, `${word}:`),
    ` ${sentence}`,
  );
  byId("proof").textContent = route ? `Route: ${shorten(route, 14).join(" → ")}` : reason;
  byId("fewest").textContent = route ? grouped(route.length - 1) : "none";
  const summary = `${routes.slice(0, 6)}… (${grouped(routes.length)} digits)`;
  byId("routes").replaceChildren(
    routes.length > MOST_PLAIN_DIGITS
      ? html("details", {}, html("summary", {}, summary), html("p", {}, routes))
      : grouped(BigInt(routes)),
  );
  byId("figures").hidden = false;
}

/** The stones have changed, and the reply is on its way. The text stays, so that typing does not flicker. */
export function markVerdictStale() {
  delete byId("verdict").dataset.canCross;
}

/** A verdict must never stand beside stones that it is not about. */
export function withdrawVerdict() {
  markVerdictStale();
  byId("verdict").textContent = "No verdict for what is in the box.";
  byId("proof").textContent = "The picture below still shows the river from before.";
  byId("figures").hidden = true;
}
