// The library of classes as one file. `java/Pack.java` writes it, and describes its format.

/** @typedef {Map<string, Uint8Array>} ClassFiles By names such as `java/lang/String`. */

/**
 * @param {Uint8Array} pack
 * @returns {ClassFiles}
 */
export function readPack(pack) {
  const view = new DataView(pack.buffer, pack.byteOffset, pack.length);
  const decoder = new TextDecoder();
  const files = new Map();
  for (let at = 0; at < pack.length;) {
    const nameEnd = at + 2 + view.getUint16(at);
    const fileEnd = nameEnd + 4 + view.getUint32(nameEnd);
    files.set(decoder.decode(pack.subarray(at + 2, nameEnd)), pack.subarray(nameEnd + 4, fileEnd));
    at = fileEnd;
  }
  return files;
}
