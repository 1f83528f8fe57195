// Runs one program at a time in a worker, and ends the worker if it does not answer in time.
// `workers/serve.js` is the other side.

import { sandbox } from "./sandbox.js";
import { Thread } from "./thread.js";

/** @import { Files, Heard, Message } from "./types.js" */

/** Even where prints are not wanted, the end of them is kept: a crash's last words are there. */
const FEWEST_KEPT = 2000;

/**
 * @typedef {object} Options
 * @property {string} worker Its name in `workers/`.
 * @property {Files | Promise<Files>} [files] What it starts from.
 * @property {boolean} isReusable Whether it can give each program a fresh start.
 * @property {number} graceMilliseconds How long past the limit it is given to stop a call by itself.
 */

/** @template Program */
export class Supervisor {
  /** The last to be started. @type {Program | undefined} */
  program;
  /** Of what each of its calls prints. */
  keptBytes = 0;

  #options;
  /** @type {Thread | undefined} */
  #thread;
  /** Settles once that thread has started its runtime. @type {Promise<unknown> | undefined} */
  #booted;
  /** Such as the memory of a started Python. They were made before any solution ran. @type {Files} */
  #filesFromEarlierBoots = {};
  #printed = "";
  #isCut = false;
  #lastLimit = 0;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  get isReusable() {
    return this.#options.isReusable;
  }

  async warmUp() {
    if (this.#options.isReusable) await this.#boot();
  }

  #boot() {
    this.#thread?.end();
    const thread = new Thread(this.#options.worker, "sandbox");
    this.#thread = thread;
    this.#booted = this.#startRuntimeIn(thread);
    return this.#booted;
  }

  /** @param {Thread} thread */
  async #startRuntimeIn(thread) {
    const files = { ...(await this.#options.files), ...this.#filesFromEarlierBoots };
    const { filesForLater } = await thread.ask({ kind: "boot", files });
    Object.assign(this.#filesFromEarlierBoots, filesForLater);
  }

  /**
   * @param {Program} program
   * @param {number} keptBytes
   */
  async start(program, keptBytes) {
    await this.#booted?.catch(() => {});
    if (!(await this.#makeIdle())) await this.#boot();
    await this.#thread?.ask({ kind: "open", program, wantsPrints: keptBytes > 0 });
    this.program = program;
    this.keptBytes = keptBytes;
    this.#printed = "";
    this.#isCut = false;
  }

  /**
   * @param {string} lines
   * @param {number} limit In milliseconds.
   * @returns {Promise<Heard[]>}
   */
  async listen(lines, limit) {
    const thread = this.#thread;
    if (!thread) throw new Error("it was stopped");
    thread.send({ kind: "run", lines, limit });
    this.#lastLimit = limit;

    const deadline = performance.now() + limit + this.#options.graceMilliseconds;
    /** @type {Heard[]} */
    const heard = [];
    while (heard.length === 0 && performance.now() < deadline) {
      for (const news of await thread.receive(deadline - performance.now())) {
        if (news.printed) this.#keep(news.printed);
        if (news.message) heard.push(this.#withPrints(news.message, news.milliseconds));
      }
    }
    if (heard.length > 0) return heard;
    thread.end();
    const kind = (await sandbox.hasCrashed()) ? "memory" : "late";
    return [this.#withPrints({ kind, text: "" }, limit)];
  }

  rest() {
    if (this.#options.isReusable) this.#thread?.send({ kind: "drop" });
    else this.stop();
  }

  stop() {
    this.#thread?.end();
  }

  /** Tells the worker to drop the rivers that it still has. Returns whether it can take another program. */
  async #makeIdle() {
    const thread = this.#thread;
    if (!thread || thread.hasEnded || !this.#options.isReusable) return false;
    thread.send({ kind: "drop", wantsReply: true });
    const deadline = performance.now() + this.#lastLimit + this.#options.graceMilliseconds;
    while (performance.now() < deadline) {
      const news = await thread.receive(deadline - performance.now());
      const reply = news.find((each) => "isUsable" in each);
      if (reply) return reply.isUsable;
    }
    return false;
  }

  /** @param {string} text */
  #keep(text) {
    const most = Math.max(this.keptBytes, FEWEST_KEPT);
    this.#printed += text;
    this.#isCut ||= this.#printed.length > most;
    this.#printed = this.#printed.slice(-most);
  }

  /**
   * @param {Message} message
   * @param {number} milliseconds
   * @returns {Heard}
   */
  #withPrints(message, milliseconds) {
    const heard = { ...message, printed: this.#printed, isCut: this.#isCut, milliseconds };
    this.#printed = "";
    this.#isCut = false;
    return heard;
  }
}
