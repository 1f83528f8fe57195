// The shapes that the modules share. Only the type checker reads this file.

/**
 * What the server sends about one river: see `page/data.rs`.
 * @typedef {object} RiverData
 * @property {string} text
 * @property {number[]} stones
 * @property {number[][]} arrivals For each stone, runs of jumps as first, last, first, last.
 * @property {number[][]} winning The same, for the arrivals that lead on to the last stone.
 * @property {boolean} canCross
 * @property {string} word
 * @property {string} sentence
 * @property {string | null} reason
 * @property {number} furthest
 * @property {number[] | null} route
 * @property {string} routes
 */

/**
 * What the page holds when it loads.
 * @typedef {object} StartData
 * @property {boolean} served
 * @property {string} text
 * @property {number} riverCount
 * @property {RiverData} river
 * @property {Record<string, string>} listings
 */

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {number} [line]
 * @property {number} [column]
 * @property {{before: string, fault: string, after: string} | null} [snippet]
 */

/** @typedef {"lands" | "known" | "water"} Outcome */

/** @typedef {{position: number, jump: number}} State A stone, and the jump that lands on it. */

/**
 * @typedef {object} Arc
 * @property {number} from
 * @property {number} to
 * @property {Outcome | "route" | "came" | "choice"} kind
 * @property {boolean} [current]
 */

/**
 * One moment, as every view draws it.
 * @typedef {object} Scene
 * @property {string} caption
 * @property {State} focus The state in use. The views keep its stone in sight.
 * @property {number} reach The furthest position to keep in sight as well.
 * @property {number} frog Where the frog is.
 * @property {number} [leapFrom] Where it has just jumped from.
 * @property {Arc[]} arcs
 * @property {(stone: number) => number[]} arrivalsAt The jumps known so far, by the stone's index.
 * @property {number} sweptTo A stone before this position gains no more arrivals.
 * @property {State & {outcome: Outcome}} [attempt] Where the jump being tried ends.
 * @property {number[]} [route] Stones to mark.
 * @property {[number, number]} [gap] The stretch that stops the frog.
 * @property {"start" | "water" | "lands" | "verdict"} [codeLine] The comment on the listing's active line.
 */

export {};
