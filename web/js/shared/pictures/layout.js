// Chooses what part of the river is drawn, and where.
//
// The river is a row of columns: a stone, one position of water, or a long stretch squeezed
// into one. If they do not all fit, a window follows the frog. If a jump is longer than the
// window, the middle is folded away.

import { MOST_CHIPS } from "./chips.js";
import { countBelow } from "./runs.js";

/** @import { River } from "../engine/types.js" */

/**
 * @typedef {object} Column
 * @property {"stone" | "water" | "stretch" | "fold"} kind
 * @property {number} first
 * @property {number} last
 * @property {number} width The least that it needs, until it is placed.
 * @property {number} left
 */

const MARGIN = 4;
const WIDEST_ZOOM = 3.2;
const STONE_WIDTH = 30;
const WATER_WIDTH = 19;
/** To show a short river whole on a phone. */
const NARROWEST = { stone: 23, water: 8 };
const STRETCH_WIDTH = 46;
/** Water is squeezed only where the river does not fit, and only past this many positions. */
const LONGEST_PLAIN_WATER = 7;
/** The water beside a stone is never squeezed, so that a near miss looks like one. */
const SHALLOWS = 2;
/** The jumps from a stone end on three positions side by side. */
const LANDINGS = 3;
/** A gap takes at most this many columns, with the stone on each side. */
const WIDEST_GAP = LONGEST_PLAIN_WATER + 2;
/** How far a window that keeps its place may be squeezed. Any more, and its numbers would touch. */
const MOST_SQUEEZE = 1.25;

/** @param {Column[]} columns */
const totalWidth = (columns) => columns.reduce((total, column) => total + column.width, 0);

/**
 * @param {Column["kind"]} kind
 * @param {number} first
 * @param {number} last
 * @param {number} width
 * @returns {Column}
 */
const column = (kind, first, last, width) => ({ kind, first, last, width, left: 0 });

/**
 * @param {River} river
 * @param {number} longestPlainWater
 * @param {{stone: number, water: number}} widths
 */
function columnsOf({ stones, topJump, mostArrivals, furthestAttempt }, longestPlainWater, widths) {
  const chipWidth = mostArrivals > MOST_CHIPS ? (2 * String(topJump).length + 1) * 7.5 + 10 : 0;
  return stones.flatMap((position, stone) => {
    const width = Math.max(widths.stone, String(position).length * 10 + 3, chipWidth);
    const columns = [column("stone", position, position, width)];
    const next =
      stones[stone + 1] ?? Math.min(Math.max(position + 1, furthestAttempt) + 1, Number.MAX_SAFE_INTEGER);
    for (let water = position + 1; water < next; water++) {
      if (water === position + SHALLOWS + 1 && next - position - 1 > longestPlainWater) {
        const width = Math.max(STRETCH_WIDTH, String(next - position).length * 7 + 6);
        columns.push(column("stretch", water, next - SHALLOWS - 1, width));
        water = next - SHALLOWS;
      }
      columns.push(column("water", water, water, widths.water));
    }
    return columns;
  });
}

/**
 * The indexes to show of a row too long for `room`, with -1 for a fold. The table uses this too.
 * @param {number} count
 * @param {(index: number) => number} widthOf
 * @param {number} room
 * @param {number} from The first index to keep in sight.
 * @param {number} to The last.
 * @param {number} tail How many at that end to keep, if there is a fold.
 */
export function windowAround(count, widthOf, room, from, to, tail = LANDINGS) {
  const shown = new Set([from]);
  let used = widthOf(from);
  /** @param {number} index */
  const take = (index) => {
    if (shown.has(index)) return true;
    if (index < 0 || index >= count || used + widthOf(index) > room) return false;
    shown.add(index);
    used += widthOf(index);
    return true;
  };
  let span = 0;
  for (let index = from; index <= to && span <= room; index++) span += widthOf(index);
  const folded = span > room;
  if (folded) used += widthOf(-1);

  for (let index = to; index > (folded ? Math.max(from, to - tail) : from) && take(index); index--);

  // Each edge grows in turn until nothing more fits.
  let edges = [
    [to, 1],
    [from, -1],
    ...(folded
      ? [
          [from, 1],
          [to, -1],
        ]
      : []),
  ];
  while (edges.length > 0) {
    edges = edges.flatMap(([index, direction]) =>
      shown.has(index) && take(index + direction) ? [[index + direction, direction]] : [],
    );
  }
  return withFolds([...shown].sort((a, b) => a - b));
}

/** @param {number[]} sorted */
function withFolds(sorted) {
  return sorted.flatMap((index, nth) => (nth > 0 && sorted[nth - 1] < index - 1 ? [-1, index] : [index]));
}

export class Layout {
  /**
   * @param {River} river
   * @param {number} width
   */
  constructor(river, width) {
    this.width = width;
    this.room = width - 2 * MARGIN;
    // The roomiest way that shows the whole river, or else a window on it.
    const usual = { stone: STONE_WIDTH, water: WATER_WIDTH };
    const isShort = river.stones[river.stones.length - 1] < width / NARROWEST.water;
    const toScale = isShort ? [{ ...usual, water: STONE_WIDTH }, usual, NARROWEST] : [];
    const whole = toScale.map((widths) => columnsOf(river, Infinity, widths));
    this.all =
      whole.find((columns) => totalWidth(columns) <= this.room) ??
      columnsOf(river, LONGEST_PLAIN_WATER, usual);
    this.lasts = this.all.map((each) => each.last);
    /** @type {Column[]} */
    this.shown = [];
  }

  /**
   * Brings both positions into sight. While they are in sight, nothing moves.
   * @param {number} from
   * @param {number} to
   */
  show(from, to, tail = LANDINGS) {
    const [first, last] = [from, to].map((position) =>
      Math.min(countBelow(this.lasts, position), this.all.length - 1),
    );
    const needed = [first, Math.max(first, last - tail + 1), last];
    if (needed.every((index) => this.#shows(this.all[index]))) return;
    /** @param {number} index */
    const widthOf = (index) => this.all[index]?.width ?? STRETCH_WIDTH;
    this.#place(windowAround(this.all.length, widthOf, this.room, first, last, tail));
  }

  /** The next `show` chooses afresh. */
  forgetWindow() {
    this.shown = [];
  }

  /**
   * Like `show`, with all of the gap that ends at `gapEnd`.
   * @param {number} from
   * @param {number} gapEnd
   */
  showWithGap(from, gapEnd) {
    this.show(from, gapEnd, WIDEST_GAP);
  }

  /**
   * Shows the part that was in sight of the river before an edit. Returns whether it does.
   * @param {Layout} before
   */
  showSameAs(before) {
    const indexes = [...this.all.keys()].filter((index) => before.#shows(this.all[index]));
    const width = totalWidth(indexes.map((index) => this.all[index]));
    const fitsWhole = totalWidth(this.all) <= this.room;
    if (fitsWhole || width < this.room / 2 || width > this.room * MOST_SQUEEZE) return false;
    this.#place(withFolds(indexes));
    return true;
  }

  /** @param {Column} column */
  #shows({ first, last }) {
    return this.shown.some((each) => each.kind !== "fold" && each.first <= last && first <= each.last);
  }

  /** @param {number[]} indexes Of columns, with -1 for a fold. */
  #place(indexes) {
    this.shown = indexes.map((index, nth) =>
      index < 0
        ? column(
            "fold",
            this.all[indexes[nth - 1]].last + 1,
            this.all[indexes[nth + 1]].first - 1,
            STRETCH_WIDTH,
          )
        : { ...this.all[index] },
    );
    const zoom = Math.min(WIDEST_ZOOM, this.room / totalWidth(this.shown));
    let left = (this.width - zoom * totalWidth(this.shown)) / 2;
    for (const each of this.shown) {
      each.left = left;
      each.width *= zoom;
      left += each.width;
    }
  }

  /**
   * Where a position is drawn. One that is out of sight gets a place just past the edge.
   * @param {number} position
   */
  x(position) {
    const [first, last] = [this.shown[0], this.shown[this.shown.length - 1]];
    if (position < first.first) return -30;
    if (position > this.lasts[this.lasts.length - 1] && last.last === this.lasts.at(-1)) {
      return Math.min(this.width - 12, last.left + last.width * (position - last.last + 0.5));
    }
    const home = this.shown.find((each) => position <= each.last);
    if (!home) return this.width + 30;
    return home.left + (home.width * (position - home.first + 0.5)) / (home.last - home.first + 1);
  }
}
