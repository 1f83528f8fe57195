// The line under the editor, which says what has just happened to the draft.

import { byId, html, onPress } from "../../shared/dom.js";

/**
 * @param {string} text
 * @param {() => void} [undo] Gives it a button, since a phone has no key for that.
 */
export function note(text, undo) {
  byId("draft-note").classList.remove("refusal");
  byId("draft-note").replaceChildren(...(text ? [text] : []));
  if (!undo) return;
  const button = html("button", { type: "button", class: "small" }, "Undo");
  onPress(button, undo);
  byId("draft-note").append(" ", button);
}

/** @param {string} text */
export function refuse(text) {
  note(text);
  byId("draft-note").classList.add("refusal");
}
