// The table of stones by jumps. A large one shows the part around the frog.

import { html, pixelsPerRem } from "../dom.js";
import { windowAround } from "./layout.js";
import { countBelow, holds, runsOf } from "./runs.js";

/** @import { River, Scene } from "../engine/types.js" */

/**
 * Returns whether all of the table is in sight.
 * @param {HTMLElement} table
 * @param {River} river
 * @param {Scene} scene
 */
export function drawTable(table, { stones, topJump }, scene) {
  const here = countBelow(stones, scene.focus);
  const room = table.clientWidth / pixelsPerRem() - 4;
  const reach = Math.max(here, countBelow(stones, scene.reach + 1) - 1);
  const columnWidth = Math.max(2, String(stones.at(-1)).length) * 0.58 + 0.35;
  const columns = windowAround(stones.length, () => columnWidth, room, here, reach);
  const mostRows = innerHeight < 48 * pixelsPerRem() ? 7 : 9;
  const isWhole = topJump < mostRows && columns.filter((stone) => stone >= 0).length === stones.length;
  // The overview needs room too.
  const rowCount = Math.min(isWhole ? mostRows : mostRows - 2, topJump + 1);
  const firstJump = Math.max(0, Math.min(scene.arrival - (rowCount >> 1), topJump + 1 - rowCount));

  const heading = html("tr", {}, html("th", { scope: "col" }, "stone"));
  for (const stone of columns) {
    heading.append(
      html("th", { scope: "col", class: stone === here ? "here" : "" }, String(stones[stone] ?? "…")),
    );
  }
  const known = columns.map((stone) => runsOf(scene.arrivals[stone]));
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const jump = firstJump + row;
    const cells = columns.map((stone, nth) => {
      if (!known[nth].some((run) => holds(run, jump))) return html("td");
      const look = scene.marks.find((mark) => mark.position === stones[stone] && mark.jump === jump)?.look;
      return html("td", { class: look ?? "" }, look === "on-route" ? "★" : "●");
    });
    return html("tr", {}, html("th", { scope: "row" }, `by ${jump}`), ...cells);
  });
  table.replaceChildren(html("thead", {}, heading), html("tbody", {}, ...rows));
  return isWhole;
}
