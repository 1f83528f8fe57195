// Strips the types from TypeScript. It has a worker because some code takes Sucrase very long, and Stop must end that.

import { transform } from "sucrase";

import { replyToEach } from "./port.js";

/**
 * @param {string} text
 * @returns {{code: string} | {complaint: string, line: number}}
 */
function strip(text) {
  try {
    // Fields stay fields. As on LeetCode, they are then defined before parameter properties are stored.
    return { code: transform(text, { transforms: ["typescript"], disableESTransforms: true }).code };
  } catch (error) {
    const { message, loc } = /** @type {Error & {loc?: {line: number}}} */ (error);
    return { complaint: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: loc?.line ?? 1 };
  }
}

/** @param {MessagePort} port */
export function serve(port) {
  replyToEach(port, async ({ kind, text }) => (kind === "build" ? strip(text) : {}));
}
