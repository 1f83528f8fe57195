// A worker's end of a `Thread`.

/**
 * @param {MessagePort} port
 * @param {(message: any) => Promise<unknown>} handle What it returns is sent back, unless that is nothing.
 */
export function replyToEach(port, handle) {
  port.onmessage = async ({ data }) => {
    try {
      const reply = await handle(data);
      if (reply !== undefined) port.postMessage(reply);
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
}
