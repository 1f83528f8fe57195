// The judge's worker. `src/check/hosts/browser` is the other side.

import { unpackBytes } from "../shared/unpack.js";
import { Thread } from "./thread.js";

/** @import { Progress } from "./types.js" */

export class Judge {
  /** @type {Thread | undefined} */
  #thread;

  /**
   * Gives the job's outcome, after doing all that the judge asks for on the way. It takes one job at a time.
   * @param {object} job A `FromThePage`.
   * @param {(request: any, progress: Progress) => Promise<unknown>} [carryOut] Gives a `PageReply`.
   */
  async run(job, carryOut) {
    const thread = await this.#open();
    let turn = await thread.ask(job);
    while (turn.request) turn = await thread.ask({ reply: await carryOut?.(turn.request, turn.progress) });
    return turn.outcome;
  }

  /** The next job starts a new worker. */
  end() {
    this.#thread?.end();
  }

  async #open() {
    if (this.#thread && !this.#thread.hasEnded) return this.#thread;
    const thread = (this.#thread = new Thread("judge", "page"));
    await thread.ask({ wasm: await unpackBytes("judge") });
    return thread;
  }
}

/**
 * As `Judge.run`, in a worker that is then ended. WebAssembly never gives back the memory that a large zip takes.
 * @type {Judge["run"]}
 */
export function runInNewJudge(job, carryOut) {
  const judge = new Judge();
  return judge.run(job, carryOut).finally(() => judge.end());
}
