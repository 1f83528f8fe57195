// A worker, as the page sees it: messages go in, and are waited for as they come out.

import { unpackText } from "../model/unpack.js";
import { sandbox } from "./sandbox.js";
import { startWorker } from "./start-worker.js";

/** A slow phone may take this long to start a runtime or to compile. */
const LONGEST_TASK_MILLISECONDS = 300_000;

/** The source of each file of `workers/`, by its name. @type {Promise<Record<string, string>> | undefined} */
let sources;

/** @typedef {(source: string, port: MessagePort) => Promise<() => void>} Launch Gives the way to end the worker. */

export class Thread {
  hasEnded = false;
  /** Whether it owes a reply to `ask`. */
  isAsked = false;

  #port;
  #launched;
  /** @type {any[]} */
  #inbox = [];
  #wake = () => {};

  /**
   * For our own code.
   * @param {string} name
   */
  static besideThePage(name) {
    return new Thread(name, async (source, port) => {
      const worker = startWorker(source, port);
      return () => worker.terminate();
    });
  }

  /**
   * For anything that touches the user's code.
   * @param {string} name
   */
  static inTheSandbox(name) {
    /** @type {Thread} */
    const thread = new Thread(name, (source, port) => sandbox.launch(source, port, () => thread.end()));
    return thread;
  }

  /**
   * @param {string} name
   * @param {Launch} launch
   */
  constructor(name, launch) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => {
      this.#inbox.push(data);
      this.#wake();
    };
    sources ??= unpackText("workers").then(JSON.parse);
    this.#launched = sources.then((all) => launch(all[name], port2));
    this.#launched.catch(() => this.end());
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
    if (this.hasEnded) throw new Error("this browser does not let the page run code in a worker");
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
    const [reply] = await this.receive(LONGEST_TASK_MILLISECONDS);
    this.isAsked = false;
    if (reply) return reply;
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
