// What there is to see and to say at each step of the sweep.

import { jumpsAfter } from "./sweep.js";
import { counted, listed } from "./words.js";

/** @import { Sweep } from "./sweep.js" */
/** @import { Arc, Scene } from "./types.js" */

/**
 * @param {Sweep} sweep
 * @param {number} step
 * @param {boolean} byStone Whether to tell of the whole stone, if this step finishes one.
 * @returns {Scene}
 */
export function sceneAt(sweep, step, byStone) {
  if (step === 0) return startScene(sweep);
  if (step === sweep.lastStep)
    return sweep.river.route ? routeScene(sweep, sweep.river.route) : stuckScene(sweep);
  return attemptScene(sweep, step, byStone);
}

/**
 * @param {number[]} route
 * @returns {Arc[]}
 */
export const routeArcs = (route) =>
  route.slice(1).map((to, index) => ({ from: route[index], to, kind: "route" }));

/**
 * @param {Sweep} sweep
 * @returns {Scene}
 */
function startScene(sweep) {
  return {
    caption:
      "The frog starts on 0. Call that an arrival by a jump of 0, so that its only way forward is a jump of 1.",
    focus: { position: 0, jump: 0 },
    reach: 1,
    frog: 0,
    arcs: [],
    arrivalsAt: (stone) => sweep.arrivalsSoFar(stone, 0, 0),
    sweptTo: 0,
    codeLine: "start",
  };
}

/**
 * @param {Sweep} sweep
 * @param {number} step
 * @param {boolean} byStone
 * @returns {Scene}
 */
function attemptScene(sweep, step, byStone) {
  const { stone, position, arrival, candidates, longestTried, jump, outcome } = sweep.attempt(step);
  const to = position + jump;
  const result = {
    lands: `A jump of ${jump} lands on ${to}, so ${to} gains the arrival ${jump}.`,
    known: `A jump of ${jump} lands on ${to}, but that arrival is already known.`,
    water: `A jump of ${jump} ends in the water at ${to}.`,
  }[outcome];
  const wholeStone = byStone && step === sweep.attemptsBefore[stone + 1];
  const opening = wholeStone || step === sweep.attemptsBefore[stone] + 1 ? skippedBefore(sweep, stone) : "";
  const options = `On ${position} after a jump of ${arrival}, the frog can jump ${listed(jumpsAfter(arrival), "or")}.`;

  /** @type {Arc[]} */
  const arcs = candidates.map((candidate) => ({
    from: position,
    to: position + candidate.jump,
    kind: candidate.outcome,
    current: candidate.jump === jump,
  }));
  if (arrival > 0) arcs.unshift({ from: position - arrival, to: position, kind: "came" });
  return {
    caption: opening + (wholeStone ? stoneSummary(sweep, stone) : `${options} ${result}`),
    focus: { position, jump: arrival },
    reach: position + arrival + 1,
    frog: wholeStone ? position : to,
    leapFrom: wholeStone ? position - arrival : position,
    arcs,
    arrivalsAt: (other) => sweep.arrivalsSoFar(other, position, longestTried),
    sweptTo: position,
    attempt: { position: to, jump, outcome },
    codeLine: outcome === "water" ? "water" : "lands",
  };
}

/**
 * @param {Sweep} sweep
 * @param {number} stone
 */
function skippedBefore(sweep, stone) {
  let first = stone;
  while (first > 0 && sweep.arrivals[first - 1].length === 0) first--;
  if (first === stone) return "";
  return `Nothing arrives on ${listed(sweep.stones.slice(first, stone), "or")}, so the sweep moves on. `;
}

/**
 * @param {Sweep} sweep
 * @param {number} stone
 */
function stoneSummary(sweep, stone) {
  const [position, arrivals] = [sweep.stones[stone], sweep.arrivals[stone]];
  const jumps = [...new Set(arrivals.flatMap(jumpsAfter))];
  const landings = jumps.map((jump) => position + jump).filter((to) => sweep.stoneAt(to) >= 0);
  const result = landings.length > 0 ? `It lands on ${listed(landings, "and")}.` : "It finds only water.";
  return `On ${position} after a jump of ${listed(arrivals, "or")}, the frog can jump ${listed(jumps, "or")}. ${result}`;
}

/**
 * @param {Sweep} sweep
 * @param {number} position
 * @param {number} jump
 * @returns {Omit<Scene, "caption" | "arcs" | "reach">}
 */
const finished = (sweep, position, jump) => ({
  focus: { position, jump },
  frog: position,
  arrivalsAt: (stone) => sweep.arrivals[stone],
  sweptTo: Infinity,
  codeLine: "verdict",
});

/**
 * @param {Sweep} sweep
 * @param {number[]} route
 * @returns {Scene}
 */
function routeScene(sweep, route) {
  const last = sweep.lastStone;
  const takeOff = route.at(-2) ?? 0;
  return {
    ...finished(sweep, last, last - takeOff),
    caption: `The last stone, ${last}, has an arrival, so the frog can cross. Following arrivals back to 0 gives this route of ${counted(route.length - 1, "jump")}.`,
    reach: last,
    leapFrom: takeOff,
    arcs: routeArcs(route),
    route,
  };
}

/**
 * @param {Sweep} sweep
 * @returns {Scene}
 */
function stuckScene(sweep) {
  const { furthest } = sweep.river;
  const stone = sweep.stoneAt(furthest);
  const fastest = sweep.arrivals[stone].at(-1) ?? 0;
  return {
    ...finished(sweep, furthest, fastest),
    caption: `Nothing arrives on the last stone, ${sweep.lastStone}, so the frog cannot cross. It gets as far as ${furthest}, and every jump from there ends in water.`,
    reach: Math.max(furthest + fastest + 1, sweep.stones[stone + 1]),
    arcs: jumpsAfter(fastest).map((jump) => ({ from: furthest, to: furthest + jump, kind: "water" })),
    gap: [furthest, sweep.stones[stone + 1]],
  };
}
