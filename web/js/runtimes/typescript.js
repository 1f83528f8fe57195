// Turns TypeScript into JavaScript with Sucrase, which is small but gets some right code wrong.
// The editor's parser gives a second opinion. Lines keep their numbers.

import { typescriptLanguage } from "@codemirror/lang-javascript";

import { doubtAbout, isConfirmed } from "./workers/doubt.js";

/** @import { Compiler } from "./compiler.js" */

/** As in `x as number < 1`, where Sucrase looks for type arguments, or `a + b as number * 2`, which it regroups. */
const OPERATOR_AFTER_A_CAST = /^\s*[-+*/%<]/;
/** With no semicolon before it, such a statement would join the one above once the types between are gone. */
const JOINS_THE_LINE_ABOVE = /[([`]/;
const BRACKET_ON_A_NEW_LINE = /^[ \t\r]*\n\s*[([`]/;
const LISTS_OF_STATEMENTS = ["Script", "Block", "SwitchBody"];

/**
 * @typedef {object} Survey
 * @property {number} lastFaultyLine The last line on which the editor's parser finds an error, or 0.
 * @property {boolean} isBeyondSucrase It drops a namespace without a word, and leaves a decorator in.
 * @property {string} explicit The text, with the brackets and semicolons that keep Sucrase right.
 */

/**
 * @param {string} text
 * @returns {Survey}
 */
function survey(text) {
  let lastError = -1;
  let isBeyondSucrase = false;
  /** @type {{at: number, mark: string}[]} */
  const marks = [];

  typescriptLanguage.parser.parse(text).iterate({
    enter({ name, type, from, to, node }) {
      const parent = node.parent;
      if (type.isError) lastError = to;
      if (!parent) return;
      isBeyondSucrase ||= name === "Decorator";
      isBeyondSucrase ||= name === "NamespaceDeclaration" && !node.matchContext(["AmbientDeclaration"]);

      const isCast = (name === "as" || name === "satisfies") && parent.name === "BinaryExpression";
      if (isCast && OPERATOR_AFTER_A_CAST.test(text.slice(parent.to))) {
        marks.push({ at: parent.from, mark: "(" }, { at: parent.to, mark: ")" });
      }
      // After an error, the parser only guesses where a statement starts.
      if (lastError >= 0) return;
      const isStatement = name === "ExpressionStatement" && LISTS_OF_STATEMENTS.includes(parent.name);
      if (isStatement && JOINS_THE_LINE_ABOVE.test(text[from])) marks.push({ at: from, mark: ";" });
      if (isCast && BRACKET_ON_A_NEW_LINE.test(text.slice(parent.to)))
        marks.push({ at: parent.to, mark: ";" });
      // A type ends with its line, though this parser reads on into a `[` on the next.
      if (name === "[" && parent.name === "IndexedType") {
        const at = node.prevSibling?.to ?? from;
        if (BRACKET_ON_A_NEW_LINE.test(text.slice(at))) marks.push({ at, mark: ";" });
      }
    },
  });

  let explicit = "";
  let copied = 0;
  for (const { at, mark } of marks.sort((a, b) => a.at - b.at)) {
    explicit += text.slice(copied, at) + mark;
    copied = at;
  }
  explicit += text.slice(copied);
  const lastFaultyLine = lastError < 0 ? 0 : text.slice(0, lastError).split("\n").length;
  return { lastFaultyLine, isBeyondSucrase, explicit };
}

/**
 * It throws the reason if the file may be right, but cannot be checked here.
 * @param {string} name
 * @param {string} text
 * @param {Compiler} sucrase
 * @returns {Promise<{program: {name: string, code: string, lastFaultyLine: number}} | {refused: string}>}
 */
export async function withoutTypes(name, text, sucrase) {
  const { lastFaultyLine, isBeyondSucrase, explicit } = survey(text);
  const { code, complaint, line } = await sucrase.ask({ kind: "build", text: explicit });
  if (complaint) {
    if (isConfirmed(line, lastFaultyLine)) return { refused: `${name}:${line}: ${complaint}` };
    throw new Error(doubtAbout(line, complaint));
  }
  if (isBeyondSucrase) {
    throw new Error("it has a namespace or a decorator, which the page cannot turn into JavaScript");
  }
  return { program: { name, code, lastFaultyLine } };
}
