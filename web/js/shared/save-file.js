// Gives the user a file, as a download.

import { html } from "./dom.js";

/** A browser may fetch a download some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function saveFile(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
