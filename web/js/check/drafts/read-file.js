// A user's file as text, decoded as the command does it.

import { MOST_SOURCE_BYTES } from "../../shared/facts.js";

export const TOO_LONG = `is over ${MOST_SOURCE_BYTES >> 20} MiB, which is too large for a solution`;

/**
 * @param {File} file
 * @returns {Promise<{text: string, isGarbled: boolean} | {refusal: string}>} A refusal follows the file's name.
 */
export async function readFile(file) {
  if (file.size > MOST_SOURCE_BYTES) return { refusal: TOO_LONG };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { refusal: "could not be read" };

  const text = textOf(new Uint8Array(buffer));
  if (text.includes("\0")) return { refusal: "is not text. Open the source code of your solution" };
  return { text, isGarbled: text.includes("\uFFFD") };
}

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

/**
 * By the byte order mark, if there is one.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}
