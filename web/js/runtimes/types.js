// What the judge and the runtimes say to each other: see `src/check/hosts/browser`. Only the type checker reads this file.

/** @typedef {Record<string, string>} Sources The text of each file, by its name. */

/** @typedef {Record<string, ArrayBuffer>} Files What a runtime is made of, by name. */

/**
 * One message of a driver. `src/check/languages/README.md` lists the kinds.
 * @typedef {{kind: string, text: string}} Message
 */

/**
 * A message, with what was printed before it and how long it took.
 * @typedef {Message & {printed: string, isCut: boolean, milliseconds: number}} Heard
 */

/**
 * One language, as the judge uses it.
 * @typedef {object} Runtime
 * @property {boolean} isReusable Whether one worker runs every program, as it is slow to start.
 * @property {() => Promise<unknown>} warmUp Does what is slow to start, and needs no solution.
 * @property {(sources: Sources, options: string) => Promise<{program: unknown} | {refused: string}>} build
 * @property {(program: any, keptBytes: number) => Promise<void>} start Ends the program that ran before.
 * @property {(lines: string, limit: number) => Promise<Heard[]>} listen Gives at least one message.
 * @property {() => void} rest After a check. What is slow to start is kept for the next.
 * @property {() => void} stop Ends all that is running, at once.
 */

/**
 * The same, inside its worker.
 * @typedef {object} Driver
 * @property {(files: Files) => Promise<Files | void>} [boot] Starts the runtime. Later workers are also given any
 *   files that it returns.
 * @property {(program: any) => Promise<void>} [open] Gets ready for a program. This is not timed, so it must
 *   run none of the solution.
 * @property {(program: any, output: Output, limit: number) => Promise<Message>} load
 * @property {(line: string, limit: number) => Message} answer
 * @property {boolean} [survivesOverflow] Whether it can take another program after one has used up the stack.
 */

/** @typedef {{isWanted: boolean, write: (text: string) => void}} Output Where a solution's prints go. */

/** @typedef {{doing: string, done?: number, report?: any}} Progress A report comes once, before any mend. */

export {};
