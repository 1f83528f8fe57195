// Finds out how some code is indented.

const USUAL_INDENT = "    ";

/**
 * The indent that the code itself uses: a tab, or its commonest step of spaces.
 * @param {string} text
 */
export function indentOf(text) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  let above = "";
  for (const [indent] of text.matchAll(/^[ \t]*(?=[^\s*])/gm)) {
    const step = indent.startsWith(above) ? indent.slice(above.length) : "";
    if (/^(?:\t| {2,8})$/.test(step)) counts.set(step, (counts.get(step) ?? 0) + 1);
    above = indent;
  }
  const [commonest] = [...counts].sort((one, other) => other[1] - one[1] || one[0].length - other[0].length);
  return commonest?.[0] ?? USUAL_INDENT;
}
