// What grading a class works with. `src/check/hosts/browser/class_jobs.rs` explains each. Only the type checker
// reads this file.

/** @import { Report } from "../types.js" */

/** @typedef {{path: string, file?: File}} ChosenFile A folder has no `file`. */

/** @typedef {{name: string, fileName: string, language: string, contents: string, reason: string | null}} Submission */

/** @typedef {{report: Report, sheetRow: unknown, lines: string[]}} Graded */

/**
 * @typedef {object} Row
 * @property {Submission} submission
 * @property {Graded} [graded] It has none while it waits for its turn.
 * @property {boolean} [canRetry] Whether it is "not checked" only for now, as after Stop or a download that failed.
 */

/** @typedef {{counts: string, guesses: {sentence: string, names: string[]}[]}} Summary */

export {};
