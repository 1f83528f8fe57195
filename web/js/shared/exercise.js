// A common mistake as a draft for Check.

/** @import { Draft } from "../check/types.js" */
/** @import { Mistake } from "./engine/types.js" */

/**
 * Check knows it by its file's name, which stored drafts have too.
 * @param {Mistake} mistake
 * @returns {Draft}
 */
export function exerciseOf(mistake) {
  const fileName = `exercise_${mistake.name}.py`;
  return { text: mistake.program, language: "python", fileName, rivers: stonesOf(mistake) };
}

/**
 * Every stone, where the engine would write a run as `0..3`.
 * @param {Mistake} mistake
 */
export const stonesOf = (mistake) => mistake.outcome.river.stones.join(",");
