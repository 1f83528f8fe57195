// Why some stones cannot be read, and where.

import { html } from "./dom.js";

/** @import { Problem } from "./engine/types.js" */

/** @param {Problem} problem */
export function describeProblem({ message, line, column, snippet }) {
  if (!snippet) return [message];
  const excerpt = html("code", {}, snippet.before, html("mark", {}, snippet.fault), snippet.after);
  return [`Line ${line}, column ${column}: ${message}`, excerpt];
}
