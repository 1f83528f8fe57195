// A worker, as the page sees it: messages go in, and are waited for as they come out.

import { unpackText } from "../shared/unpack.js";
import { sandbox } from "./sandbox.js";
import { startWorker } from "./start-worker.js";

/** A slow phone may take this long to start a runtime or to compile. */
const LONGEST_TASK_MILLISECONDS = 300_000;
const BETWEEN_LOOKS_MILLISECONDS = 5000;

/** The source of each file of `workers/`, by its name. @type {Promise<Record<string, string>> | undefined} */
let sources;

export class Thread {
  hasEnded = false;
  /** Whether it owes a reply to `ask`. */
  isAsked = false;

  #port;
  #place;
  /** Gives the way to end the worker. */
  #launched;

  /** @type {any[]} */
  #inbox = [];
  #wake = () => {};

  /**
   * @param {string} name Of its file in `workers/`.
   * @param {"sandbox" | "page"} place Anything that touches the user's code goes in the sandbox.
   */
  constructor(name, place) {
    this.#place = place;
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => {
      this.#inbox.push(data);
      this.#wake();
    };
    sources ??= unpackText("workers").then(JSON.parse);
    this.#launched = sources.then((all) => this.#launch(all[name], port2));
    this.#launched.catch(() => this.end());
  }

  /**
   * @param {string} source
   * @param {MessagePort} port
   */
  async #launch(source, port) {
    if (this.#place === "sandbox") return sandbox.launch(source, port, () => this.end());
    const worker = startWorker(source, port, () => this.end());
    return () => worker.terminate();
  }

  /** @param {unknown} message */
  send(message) {
    this.#port.postMessage(message);
  }

  /**
   * All the messages that have come, after waiting that long for the first. It throws if the thread is ended.
   * @param {number} milliseconds
   */
  async receive(milliseconds) {
    if (this.#inbox.length === 0 && !this.hasEnded) {
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, milliseconds);
        this.#wake = () => resolve(clearTimeout(timer));
      });
    }
    if (this.hasEnded)
      throw new Error("this browser ran out of memory, or does not let the page start a worker");
    const messages = this.#inbox.splice(0);
    const failed = messages.find((message) => message.failure);
    if (!failed) return messages;
    this.end();
    throw new Error(`this browser could not run it (${failed.failure})`);
  }

  /**
   * For a message that gets exactly one reply.
   * @param {unknown} message
   */
  async ask(message) {
    this.send(message);
    this.isAsked = true;
    for (let waited = 0; waited < LONGEST_TASK_MILLISECONDS; waited += BETWEEN_LOOKS_MILLISECONDS) {
      const [reply] = await this.receive(BETWEEN_LOOKS_MILLISECONDS);
      this.isAsked = !reply;
      if (reply) return reply;
      // If it has, this thread is ended with it, and the next wait says so.
      if (this.#place === "sandbox") await sandbox.hasCrashed();
    }
    this.end();
    throw new Error("this browser did not get it ready in five minutes, and may be short of memory");
  }

  end() {
    this.hasEnded = true;
    this.#port.close();
    this.#wake();
    this.#launched.then((terminate) => terminate()).catch(() => {});
  }
}
