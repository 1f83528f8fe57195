// Copying text for the user.

import { byId, html, setText } from "./dom.js";

/**
 * Where the browser allows no copying, the text is shown and selected.
 * @param {string} text
 * @param {string} noteId
 * @param {string} done
 */
export async function copy(text, noteId, done) {
  if (await toClipboard(text)) return setText(noteId, done);
  const shown = html("code", { class: "to-copy", tabindex: 0 }, text);
  byId(noteId).replaceChildren("Copy this: ", shown);
  getSelection()?.selectAllChildren(shown);
}

/** @param {string} text */
export async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
