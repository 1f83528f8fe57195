// A hidden frame whose workers run the user's code. It has no origin, and so cannot reach the page or
// its storage, and its policy allows no request.

import { startWorker } from "./start-worker.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
/** The frame's own thread does nothing else, so it answers at once if it is there at all. */
const ANSWER_MILLISECONDS = 5000;

/**
 * Runs in the frame.
 * @param {typeof startWorker} start
 */
function keepWorkers(start) {
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent) return;
    const onFailure = () => parent.postMessage({ lost: data.id }, "*");
    if (data.launch) workers.set(data.id, start(data.launch, port, onFailure));
    if (data.ping) port.postMessage("here");
    if (data.end) {
      workers.get(data.id)?.terminate();
      workers.delete(data.id);
    }
  });
}

class Sandbox {
  /** @type {Promise<HTMLIFrameElement> | undefined} */
  #frame;
  #launches = 0;
  /** For each worker, what to call if it is lost with the frame. @type {Map<number, () => void>} */
  #onLost = new Map();

  /**
   * Returns the way to end the worker.
   * @param {string} source
   * @param {MessagePort} port
   * @param {() => void} onLost
   */
  async launch(source, port, onLost) {
    const id = this.#launches++;
    if (this.#frame) await this.hasCrashed();
    const frame = await (this.#frame ??= this.#open());
    this.#onLost.set(id, onLost);
    frame.contentWindow?.postMessage({ id, launch: source }, "*", [port]);
    return () => {
      this.#onLost.delete(id);
      frame.contentWindow?.postMessage({ id, end: true }, "*");
    };
  }

  async #open() {
    const frame = await openFrame();
    addEventListener("message", ({ source, data }) => {
      if (source === frame.contentWindow) this.#onLost.get(data.lost)?.();
    });
    return frame;
  }

  /** Where the frame has a process of its own, a worker that runs out of memory ends it. The next launch gets a new one. */
  async hasCrashed() {
    const frame = await this.#frame;
    const { port1, port2 } = new MessageChannel();
    const answers = await new Promise((resolve) => {
      port1.onmessage = () => resolve(true);
      setTimeout(resolve, ANSWER_MILLISECONDS, false);
      frame?.contentWindow?.postMessage({ ping: true }, "*", [port2]);
    });
    port1.close();
    if (answers) return false;
    // Another caller may have found the same, and opened a new one.
    if (!frame?.isConnected) return true;
    frame.remove();
    this.#frame = undefined;
    for (const onLost of this.#onLost.values()) onLost();
    return true;
  }
}

/** @returns {Promise<HTMLIFrameElement>} */
function openFrame() {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.title = "Where your code runs";
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <script>(${keepWorkers})(${startWorker})</script>`;
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame)));
}

export const sandbox = new Sandbox();
