// What the engine sends: see `src/explore`. Only the type checker reads this file.

/** @typedef {{text: string, stones: number[]}} Stones `text` is the river alone, as a link holds it. */

/**
 * How far the frog's jumps go, for the room that the views must leave.
 * @typedef {{furthest: number, topJump: number, mostArrivals: number, furthestAttempt: number}} Extent
 */

/** @typedef {Stones & Extent} River */

/** @typedef {{canCross: boolean, word: string, sentence: string, proof: string, fewest: string}} Verdict */

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {number} [line]
 * @property {number} [column]
 * @property {{before: string, fault: string, after: string} | null} [snippet]
 */

/** @typedef {{digits: string, text: string, isRounded: boolean}} Amount */
/** @typedef {{routes: Amount, recursion: Amount, memo: string, sweep: string}} Counts */
/** @typedef {"recursion" | "memo" | "sweep"} Method */

/**
 * @typedef {object} Arc
 * @property {number} from
 * @property {number} to
 * @property {"lands" | "known" | "repeat" | "water" | "dead" | "route" | "came" | "choice"} kind
 * @property {boolean} current
 */

/** @typedef {{position: number, jump: number, look: "in-use" | "fresh" | "again" | "on-route"}} Mark */

/**
 * One moment, as every view draws it. `scene.rs` explains the fields.
 * @typedef {object} Scene
 * @property {string} caption
 * @property {number} focus
 * @property {number} arrival
 * @property {number} reach
 * @property {number} frog
 * @property {number | null} leapFrom
 * @property {Arc[]} arcs
 * @property {Mark[]} marks
 * @property {Record<number, number[]>} arrivals
 * @property {number} sweptTo
 * @property {{from: number, to: number, label: string} | null} obstacle
 * @property {string[]} lines
 * @property {{now: number, previous: number, next: number, last: number} | null} steps
 * @property {{path: number[], choices: {label: string, to: number | null}[], isWon: boolean} | null} game
 */

/**
 * @typedef {object} TreeNode
 * @property {number | null} parent
 * @property {string} label
 * @property {"first" | "repeat" | "known" | "across"} look
 * @property {boolean} isOpen
 * @property {boolean} isCurrent
 * @property {string | null} below
 * @property {string | null} above
 */

/** @typedef {{arrivals: number[][], steps: number[], caption: string}} Overview */

/**
 * What the page was saved with. A river whose answer is hidden has none of the last three.
 * @typedef {object} Opening
 * @property {string} text
 * @property {number} index
 * @property {string} link
 * @property {string[]} revealed
 * @property {Stones} river
 * @property {Scene} game
 * @property {Verdict} [verdict]
 * @property {Extent} [extent]
 * @property {Scene} [scene]
 */

/**
 * What the builder puts in the page.
 * @typedef {object} Content
 * @property {Record<string, string>} listings By method and language, as in "memo java".
 * @property {Mistakes} mistakes
 */

/**
 * A faulty program, and a river on which it fails.
 * @typedef {object} Mistake
 * @property {string} name
 * @property {string} title
 * @property {string} why
 * @property {string} program In Python.
 * @property {string} wrongLines
 * @property {string} gives What the program does on the river.
 * @property {{river: River, verdict: Verdict, scene: Scene}} outcome How the river really ends.
 */

/**
 * @typedef {object} Mistakes
 * @property {Mistake[]} list
 * @property {string} testCases To paste into a judge site, one river a line.
 * @property {{label: string, expected: boolean}[]} cases One for each of those lines.
 */

/** @typedef {(request: Record<string, object>) => any} Engine */

export {};
