// What only Check needs lies in the page gzipped, so that it costs Explore next to nothing.

const WAIT_BETWEEN_LOOKS_MS = 20;

/** @param {string} base64 */
export function bytesOf(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Those parts come last, and Explore starts before they have been read. */
export async function wholePage() {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/**
 * Waits for one part and not for those after it, since on a slow line Java's classes take far longer than the rest.
 * @param {string} id
 */
async function wholePart(id) {
  // An element is in the document before all its text is. It is whole once something follows it.
  while (document.readyState === "loading" && !document.getElementById(id)?.nextSibling) {
    await new Promise((resolve) => setTimeout(resolve, WAIT_BETWEEN_LOOKS_MS));
  }
}

/** @param {string} id Of an element that `wasm/build_page` has packed. */
async function unpack(id) {
  await wholePart(id);
  const gzipped = new Blob([bytesOf(document.getElementById(id)?.textContent ?? "")]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} id */
export const unpackText = async (id) => (await unpack(id)).text();

/** @param {string} id */
export const unpackBytes = async (id) => (await unpack(id)).arrayBuffer();
