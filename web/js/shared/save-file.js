// Gives the user a file, as a download.

import { html } from "./dom.js";

/** A browser may fetch a download some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
