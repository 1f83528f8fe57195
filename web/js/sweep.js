// Finds any step of the sweep in the finished table, so that no step is stored or replayed.
//
// Step 0 is the start, then comes each attempt of the library's trace, then the verdict.
// Links hold these numbers, so their meaning must not change.

/** @import { Outcome, RiverData } from "./types.js" */

/**
 * The jumps that may follow one, shortest first.
 * @param {number} arrival
 */
export const jumpsAfter = (arrival) => [arrival - 1, arrival, arrival + 1].filter((jump) => jump > 0);

/**
 * How many items of `sorted` are less than `value`.
 * @param {number[]} sorted
 * @param {number} value
 */
export function countBelow(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {number[]} runs */
function expand(runs) {
  const jumps = [];
  for (let run = 0; run < runs.length; run += 2) {
    for (let jump = runs[run]; jump <= runs[run + 1]; jump++) jumps.push(jump);
  }
  return jumps;
}

export class Sweep {
  /** @param {RiverData} river */
  constructor(river) {
    this.river = river;
    this.stones = river.stones;
    this.lastStone = river.stones[river.stones.length - 1];
    this.arrivals = river.arrivals.map(expand);
    this.topJump = Math.max(...this.arrivals.map((jumps) => jumps.at(-1) ?? 0));
    /** For each stone, how many attempts come before its own. */
    this.attemptsBefore = [0];
    let attempts = 0;
    for (const jumps of this.arrivals.slice(0, -1)) {
      for (const arrival of jumps) attempts += Math.min(arrival + 1, 3);
      this.attemptsBefore.push(attempts);
    }
    this.lastStep = attempts + 1;
  }

  /**
   * The index of the stone at `position`, or -1 for water.
   * @param {number} position
   */
  stoneAt(position) {
    const index = countBelow(this.stones, position);
    return this.stones[index] === position ? index : -1;
  }

  /**
   * The attempt of a step that is neither the first nor the last, with the others of the same arrival.
   * @param {number} step
   */
  attempt(step) {
    const stone = countBelow(this.attemptsBefore, step) - 1;
    const arrivals = this.arrivals[stone];
    let [nth, turn] = [0, step - 1 - this.attemptsBefore[stone]];
    while (turn >= jumpsAfter(arrivals[nth]).length) turn -= jumpsAfter(arrivals[nth++]).length;

    const position = this.stones[stone];
    const triedBefore = nth > 0 ? arrivals[nth - 1] + 1 : 0;
    const candidates = jumpsAfter(arrivals[nth]).map((jump) => {
      /** @type {Outcome} */
      const outcome = this.stoneAt(position + jump) < 0 ? "water" : jump <= triedBefore ? "known" : "lands";
      return { jump, outcome };
    });
    const longestTried = Math.max(triedBefore, candidates[turn].jump);
    return { stone, position, arrival: arrivals[nth], candidates, longestTried, ...candidates[turn] };
  }

  /**
   * The arrivals on `stone` once the sweep has tried jumps up to `longestTried` from `position`.
   * @param {number} stone
   * @param {number} position
   * @param {number} longestTried
   */
  arrivalsSoFar(stone, position, longestTried) {
    const distance = this.stones[stone] - position;
    return this.arrivals[stone].filter(
      (jump) => jump > distance || (jump === distance && jump <= longestTried),
    );
  }

  /**
   * The nearest step in that direction at which a stone is finished.
   * @param {number} step
   * @param {1 | -1} direction
   */
  stoneStep(step, direction) {
    return direction > 0
      ? (this.attemptsBefore[countBelow(this.attemptsBefore, step + 1)] ?? this.lastStep)
      : (this.attemptsBefore[countBelow(this.attemptsBefore, step) - 1] ?? 0);
  }

  /**
   * Whether a frog that came to `position` by `jump` can still cross.
   * @param {number} position
   * @param {number} jump
   */
  canStillCross(position, jump) {
    return expand(this.river.winning[this.stoneAt(position)] ?? []).includes(jump);
  }
}
