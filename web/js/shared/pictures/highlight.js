// Syntax colours, enough for our listings.

import { html } from "../dom.js";

const KEYWORDS =
  "as|auto|class|const|continue|def|else|fn|for|function|if|impl|import|in|let|mut|namespace|new|not|null|of|pub|public|return|self|struct|true|false|True|False|use|using|#include";
const TYPES =
  "[A-Z]\\w*|bool|boolean|dict|i32|int|list|set|pair|tuple|size_t|unordered_map|unordered_set|vector";
const TOKEN = new RegExp(
  `(?<comment>(?://|# |/\\*\\*|^ \\*).*)|(?<indent>^ +)|(?<![\\w.])(?:(?<keyword>${KEYWORDS})|(?<type>${TYPES})|(?<number>\\d+))\\b`,
  "g",
);

/**
 * One line, for an element of the class `code`.
 * @param {string} line
 * @param {string} look A class of its own, if it has one.
 */
export function codeLine(line, look = "") {
  const style = `--indent: ${line.length - line.trimStart().length}`;
  return html("span", { class: `line ${look}`, style }, ...highlight(line), "\n");
}

/** @param {string} line */
function highlight(line) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0] ?? "";
    parts.push(line.slice(done, match.index), html("span", { class: kind }, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, line.slice(done)];
}
