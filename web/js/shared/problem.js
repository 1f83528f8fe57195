// Why the stones in a field cannot be read, and where.

import { byId, html } from "./dom.js";

/** @import { Problem } from "./engine/types.js" */

/** By the id of its note. A screen reader would repeat one that is drawn again. @type {Map<string, Problem | undefined>} */
const drawn = new Map();

/**
 * @param {string} fieldId
 * @param {string} noteId
 * @param {Problem | undefined} problem
 */
export function drawProblem(fieldId, noteId, problem) {
  byId(fieldId).setAttribute("aria-invalid", String(Boolean(problem)));
  if (problem === drawn.get(noteId)) return;
  drawn.set(noteId, problem);
  byId(noteId).replaceChildren(...(problem ? describe(problem) : []));
}

/** @param {Problem} problem */
function describe({ message, line, column, snippet }) {
  if (!snippet) return [message];
  const excerpt = html("code", {}, snippet.before, html("mark", {}, snippet.fault), snippet.after);
  return [`Line ${line}, column ${column}: ${message}`, excerpt];
}
