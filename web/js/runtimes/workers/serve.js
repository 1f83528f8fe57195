// What every worker that runs solutions does: it queues the lines that come, and posts a message for each.

import { SURVIVED_KINDS } from "../../shared/facts.js";
import { replyToEach } from "./port.js";

/** @import { Driver, Message, Output } from "../types.js" */

/** The work pauses this often, so that an order to drop it can get in. */
const WORK_MILLISECONDS = 10;
/** A call that never returns takes its prints with it. So the first few are posted at once, and then some now and then. */
const PROMPT_PRINTS = 100;
const PRINT_MILLISECONDS = 30;
/** More than the page keeps, so that it can tell that they were cut. */
const MOST_UNPOSTED = 1 << 16;

/** The solution shares these globals, and may replace them. */
export const now = performance.now.bind(performance);
const pauses = new MessageChannel();

/** Unlike a timer, this has no least length. */
function pause() {
  return new Promise((resolve) => {
    pauses.port1.onmessage = resolve;
    pauses.port2.postMessage(null);
  });
}

class Server {
  #port;
  #driver;
  /** It is loaded with the first run, whose limit it must keep to. @type {{program: unknown, output: Output} | undefined} */
  #unloaded;
  /** @type {string[]} */
  #waiting = [];
  #limit = 0;
  #isWorking = false;
  /** False once the runtime itself has broken. */
  #isUsable = true;
  #unposted = "";
  #printsOfThisCall = 0;
  #postedAt = 0;

  /**
   * @param {MessagePort} port
   * @param {Driver} driver
   */
  constructor(port, driver) {
    this.#port = port;
    this.#driver = driver;
  }

  /** @param {any} order To start the runtime, to open a program, to drop the lines that wait, or to run more of them. */
  async obey({ kind, files, wantsReply, program, wantsPrints, lines, limit }) {
    if (kind === "boot") return { filesForLater: await this.#driver.boot?.(files) };
    if (kind === "open") {
      await this.#driver.open?.(program);
      this.#unloaded = { program, output: { isWanted: wantsPrints, write: this.#print.bind(this) } };
      return {};
    }
    if (kind === "drop") {
      this.#waiting = [];
      return wantsReply ? { isUsable: this.#isUsable } : undefined;
    }
    this.#limit = limit;
    await this.#load();
    this.#waiting.push(...lines.split("\n").slice(0, -1));
    if (!this.#isWorking) await this.#work();
    return undefined;
  }

  async #load() {
    if (!this.#unloaded) return;
    const { program, output } = this.#unloaded;
    this.#unloaded = undefined;
    const started = now();
    this.#post(await this.#driver.load(program, output, this.#limit), started);
  }

  async #work() {
    this.#isWorking = true;
    let pausedAt = now();
    for (let line; (line = this.#waiting.shift()) !== undefined;) {
      const started = now();
      this.#post(this.#driver.answer(line, this.#limit), started);
      if (now() - pausedAt > WORK_MILLISECONDS) {
        await pause();
        pausedAt = now();
      }
    }
    this.#isWorking = false;
  }

  /**
   * @param {Message} message
   * @param {number} started
   */
  #post(message, started) {
    this.#port.postMessage({ printed: this.#unposted, message, milliseconds: now() - started });
    this.#unposted = "";
    this.#printsOfThisCall = 0;
    if (!SURVIVED_KINDS.includes(message.kind)) this.#waiting = [];
    if (message.kind === "deep" && !this.#driver.survivesOverflow) this.#isUsable = false;
    if (message.kind === "exit") this.#isUsable = false;
  }

  /** @param {string} text */
  #print(text) {
    this.#unposted += text;
    if (this.#unposted.length > 2 * MOST_UNPOSTED) this.#unposted = this.#unposted.slice(-MOST_UNPOSTED);
    if (this.#printsOfThisCall++ < PROMPT_PRINTS || now() - this.#postedAt > PRINT_MILLISECONDS) {
      this.#port.postMessage({ printed: this.#unposted.slice(-MOST_UNPOSTED) });
      this.#unposted = "";
      this.#postedAt = now();
    }
  }
}

/**
 * @param {MessagePort} port
 * @param {Driver} driver
 */
export function serveWith(port, driver) {
  const server = new Server(port, driver);
  replyToEach(port, (order) => server.obey(order));
}

/**
 * Each browser has its own words for it.
 * @param {unknown} error
 */
export const isStackOverflow = (error) =>
  error instanceof Error && /call stack|too much recursion/.test(error.message);

/** @param {string} line A river: the number of its stones, then their positions. */
export const stonesOf = (line) => line.split(" ").slice(1).map(Number);

/** @param {number} started */
export const microsecondsSince = (started) => Math.round((now() - started) * 1000);
