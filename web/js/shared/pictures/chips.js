// Fits a stone's arrivals into the few chips that there is room for under it.

import { holds, runsOf } from "./runs.js";

/** @import { Mark } from "../engine/types.js" */

export const MOST_CHIPS = 3;

/**
 * @param {number[] | undefined} arrivals As runs.
 * @param {Mark[]} marks Those on this stone.
 * @returns {{text: string, look: string}[]}
 */
export function chipsFor(arrivals, marks) {
  let runs = runsOf(arrivals);
  const count = runs.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  if (count <= MOST_CHIPS) {
    runs = runs.flatMap(({ first, last }) =>
      Array.from({ length: last - first + 1 }, (_, nth) => ({ first: first + nth, last: first + nth })),
    );
  }
  const chips = runs.map((run) => ({
    text: run.first === run.last ? `${run.first}` : `${run.first}–${run.last}`,
    look: marks.find((mark) => holds(run, mark.jump))?.look ?? "",
    count: run.last - run.first + 1,
  }));
  if (chips.length <= MOST_CHIPS) return chips;
  const start = Math.max(0, chips.findIndex((chip) => chip.look) - 1);
  const kept = chips.slice(start, start + MOST_CHIPS - 1);
  return [...kept, { text: `+${kept.reduce((others, chip) => others - chip.count, count)}`, look: "" }];
}
