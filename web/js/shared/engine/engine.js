// The library, as WebAssembly. `wasm/engine.rs` is the other side.

import { bytesOf } from "../unpack.js";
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
export function stillEngine(opening) {
  return ({ read, ask }) => {
    if (read) return { river: opening.river, riverCount: 1 };
    const [question] = Object.keys(ask ?? {});
    return Object(opening)[question] ?? null;
  };
}
