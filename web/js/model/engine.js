// The library, as WebAssembly. `wasm/engine.rs` is the other side.

import { bytesOf } from "./unpack.js";
import { engineOf } from "./wasm.js";

/** @import { Engine, Opening } from "./types.js" */

/** @param {string} base64 */
export async function startEngine(base64) {
  return engineOf(bytesOf(base64));
}

/**
 * For a browser with no WebAssembly: it knows only what the page was saved with.
 * @param {Opening} opening
 * @returns {Engine}
 */
export const stillEngine =
  ({ river, scene }) =>
  (request) =>
    request.read ? { river, riverCount: 1 } : request.scene ? scene : null;
