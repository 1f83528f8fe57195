// What only Check needs lies in the page gzipped, so that it costs Explore next to nothing.

/** @param {string} base64 */
export function bytesOf(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {string} id Of an element that `wasm/build_page` has packed. */
function unpack(id) {
  const gzipped = new Blob([bytesOf(document.getElementById(id)?.textContent ?? "")]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} id */
export const unpackText = (id) => unpack(id).text();

/** @param {string} id */
export const unpackBytes = (id) => unpack(id).arrayBuffer();
