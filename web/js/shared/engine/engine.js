// Talks to a part of the library as WebAssembly: JSON in, JSON out. `wasm/buffer.rs` is the other side.

import { bytesOf } from "../unpack.js";

/** @import { Engine, Opening } from "./types.js" */

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, answer: () => number}} Exports */

/** Half of a character, as a cut paste can leave, is not valid in the library's JSON. */
const LONE_SURROGATE = /\p{Surrogate}/gu;

/**
 * @param {BufferSource} wasm
 * @returns {Promise<Engine>}
 */
export async function engineOf(wasm) {
  const { instance } = await WebAssembly.instantiate(wasm);
  const { memory, buffer, answer } = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  const view = (length) => {
    // First, because making room can replace `memory.buffer`.
    const start = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  return (request) => {
    const json = JSON.stringify(request, (_, value) =>
      typeof value === "string" ? value.replace(LONE_SURROGATE, "\uFFFD") : value,
    );
    const encoded = new TextEncoder().encode(json);
    view(encoded.length).set(encoded);
    return JSON.parse(new TextDecoder().decode(view(answer())));
  };
}

/** @param {string} base64 */
export const startEngine = async (base64) => engineOf(bytesOf(base64));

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
