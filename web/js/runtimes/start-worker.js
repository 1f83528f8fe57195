// Starts a worker from the text of its script. A page on disk may start a module only from a `data:` URL.

/**
 * The sandbox is given this function as text, so it may use nothing outside itself.
 * @param {string} source A bundle of `workers/`, which defines `frogJumpWorker.serve`.
 * @param {MessagePort} port
 * @param {() => void} onFailure Called if the browser will not start it.
 */
export function startWorker(source, port, onFailure) {
  const starter = `self.onmessage = async ({ data, ports: [port] }) => {
    self.onmessage = null;
    try {
      (0, eval)(data + ";frogJumpWorker").serve(port);
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(starter)}`, { type: "module" });
  // An error in code that is running is an ErrorEvent, and is no failure to start.
  worker.onerror = (event) => event instanceof ErrorEvent || onFailure();
  worker.postMessage(source, [port]);
  return worker;
}
