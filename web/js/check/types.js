// What Check works with. `src/check/report/mod.rs` explains a report. Only the type checker reads this file.

/** @import { Content, Engine } from "../shared/engine/types.js" */

/**
 * What Check is handed by the rest of the page.
 * @typedef {object} Host
 * @property {Engine} engine
 * @property {Content} content
 * @property {(stones: string) => void} explore Goes to Explore, on these stones.
 * @property {(name: string) => void} showMistake Goes to the card of that mistake, in Learn.
 */

/**
 * All that the user has given.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} language
 * @property {string} fileName Empty unless the text came from a file.
 * @property {string} rivers The text of their own stones.
 */

/**
 * Where the user is among their drafts.
 * @typedef {object} Place
 * @property {string} slot A language, or the file's name of an exercise.
 * @property {string} language The last to be chosen.
 * @property {string} rivers The text of their own stones.
 */

/** @typedef {{fields: {label: string, text: string}[]}} Case */

/**
 * Of the fields of the command's JSON, those that the page uses.
 * @typedef {object} Data
 * @property {string | null} verdict
 * @property {number[] | null} river
 * @property {number[][]} earlier_rivers
 * @property {string | null} mistake
 * @property {{line: number, after: string} | null} mend
 * @property {{line: number}[] | null} slow_lines
 */

/**
 * @typedef {object} Report
 * @property {Data} data
 * @property {"right" | "slow" | "wrong" | "not_checked"} grade
 * @property {string} detail
 * @property {string} title
 * @property {string | null} toolchain
 * @property {{text: string}[]} opening
 * @property {Case[]} cases
 * @property {Case[]} own_cases
 * @property {{sentence: string, before: string, after: string} | null} mend
 * @property {string[]} explanation
 * @property {string[]} notes
 * @property {string | null} repairs_heading
 * @property {string[]} repairs
 * @property {string | null} refusal
 * @property {string | null} river_text
 * @property {number | null} faulty_line
 */

export {};
