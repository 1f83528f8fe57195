// The table of stones by jumps. A large one shows the part around the frog.

import { byId, html, pixelsPerRem } from "./dom.js";
import { windowAround } from "./layout.js";
import { countBelow } from "./sweep.js";

/** @import { Sweep } from "./sweep.js" */
/** @import { Scene } from "./types.js" */

const MOST_ROWS = 9;

/**
 * Returns whether all of the table is in sight.
 * @param {Sweep} sweep
 * @param {Scene} scene
 */
export function drawTable(sweep, scene) {
  const { stones, topJump } = sweep;
  const here = sweep.stoneAt(scene.focus.position);
  const room = byId("table-frame").clientWidth / pixelsPerRem() - 3.4;
  const reach = Math.max(here, countBelow(stones, scene.reach + 1) - 1);
  const columnWidth = Math.max(2, String(sweep.lastStone).length) * 0.58 + 0.35;
  const columns = windowAround(stones.length, () => columnWidth, room, here, reach);
  const rowCount = Math.min(MOST_ROWS, topJump + 1);
  const firstJump = Math.max(0, Math.min(scene.focus.jump - (MOST_ROWS >> 1), topJump + 1 - rowCount));

  const heading = html("tr", {}, html("th", { scope: "col" }, "stone"));
  for (const stone of columns) {
    heading.append(
      html("th", { scope: "col", class: stone === here ? "here" : "" }, String(stones[stone] ?? "…")),
    );
  }
  const known = columns.map((stone) => (stone < 0 ? [] : scene.arrivalsAt(stone)));
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const jump = firstJump + row;
    const cells = columns.map((stone, nth) =>
      known[nth].includes(jump) ? dot(stones[stone], jump, scene) : html("td"),
    );
    return html("tr", {}, html("th", { scope: "row" }, `by ${jump}`), ...cells);
  });
  byId("table").replaceChildren(html("thead", {}, heading), html("tbody", {}, ...rows));
  return rowCount > topJump && columns.filter((stone) => stone >= 0).length === stones.length;
}

/**
 * @param {number} position
 * @param {number} jump
 * @param {Scene} scene
 */
function dot(position, jump, { focus, attempt, route }) {
  const nth = route?.indexOf(position) ?? -1;
  if (route && nth >= 0 && position - (route[nth - 1] ?? 0) === jump)
    return html("td", { class: "on-route" }, "★");
  if (attempt?.position === position && attempt.jump === jump) {
    return html("td", { class: attempt.outcome === "lands" ? "fresh" : "again" }, "●");
  }
  return html("td", { class: focus.position === position && focus.jump === jump ? "in-use" : "" }, "●");
}
