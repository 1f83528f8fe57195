// A compiler in a worker of the sandbox. It can take seconds to start, so it is kept from one check to the next.

import { Thread } from "./thread.js";

/** @import { Files } from "./types.js" */

export class Compiler {
  #worker;
  #files;
  /** @type {Thread | undefined} */
  #thread;
  /** Settles once that thread has loaded the compiler. @type {Promise<unknown> | undefined} */
  #opened;

  /**
   * @param {string} worker Its name in `workers/`.
   * @param {Files | Promise<Files>} files
   */
  constructor(worker, files) {
    this.#worker = worker;
    this.#files = files;
  }

  /** Starts the worker, unless it is running. */
  async open() {
    const files = await this.#files;
    if (!this.#thread || this.#thread.hasEnded) {
      this.#thread = new Thread(this.#worker, "sandbox");
      this.#opened = this.#thread.ask({ kind: "open", files });
    }
    const thread = this.#thread;
    await this.#opened;
    return thread;
  }

  /** @param {unknown} question */
  async ask(question) {
    return (await this.open()).ask(question);
  }

  /** Ends the worker only if it is at work. */
  stop() {
    if (this.#thread?.isAsked) this.#thread.end();
  }
}
