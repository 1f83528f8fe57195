// The judge, as WebAssembly. It has a worker to itself because a guess can take it seconds.

import { engineOf } from "../../shared/engine/engine.js";
import { replyToEach } from "./port.js";

/** @import { Engine } from "../../shared/engine/types.js" */

/** @param {MessagePort} port */
export function serve(port) {
  /** @type {Engine} */
  let judge;
  replyToEach(port, async (message) => {
    if (!message.wasm) return judge(message);
    judge = await engineOf(message.wasm);
    return {};
  });
}
