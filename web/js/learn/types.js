// What the parts of Learn hand each other, and are handed. Only the type checker reads this file.

/** @import { Content } from "../shared/engine/types.js" */
/** @import { View } from "../shared/navigation/link.js" */
/** @import { Desk } from "../shared/state/desk.js" */

/**
 * @typedef {object} LearnHost
 * @property {Content} content
 * @property {() => Promise<Desk>} newDesk It has an engine of its own, so Explore keeps its river.
 * @property {() => string[]} hiddenRivers The rivers of Explore whose answers are hidden.
 * @property {(lesson: string) => void} goToLesson
 * @property {(stones: string, view?: Partial<View>) => void} explore Goes to Explore, on these stones.
 * @property {(exercise?: string) => void} check Goes to Check, on the exercise of that mistake if one is named.
 */

/** @typedef {{draw: () => void}} Step */

/**
 * Draws the picture of a step: its question, or what happens next.
 * @typedef {(isAnswered: boolean, leapDuration: number) => void} Picture
 */

export {};
