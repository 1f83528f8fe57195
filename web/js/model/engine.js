// The library, as WebAssembly. `wasm/engine.rs` is the other side.

/** @import { Engine, Opening } from "./types.js" */

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, answer: () => number}} Exports */

/** Half of a character, as a cut paste can leave, is not valid in the engine's JSON. */
const LONE_SURROGATE = /\p{Surrogate}/gu;

/**
 * @param {string} base64
 * @returns {Promise<Engine>}
 */
export async function startEngine(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  const { instance } = await WebAssembly.instantiate(bytes);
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

/**
 * For a browser with no WebAssembly: it knows only what the page was saved with.
 * @param {Opening} opening
 * @returns {Engine}
 */
export const stillEngine =
  ({ river, scene }) =>
  (request) =>
    request.read ? { river, riverCount: 1 } : request.scene ? scene : null;
