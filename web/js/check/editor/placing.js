// Where code goes that arrives all at once: by a paste, a drop, or a phone's keyboard.

import { LANGUAGES } from "../languages.js";
import { indentOf } from "./indent.js";

/** As in `def canCross(`, `bool canCross(` or `canCross = (`, but not `return canCross(` or `.canCross(`. */
const DEFINES_THE_FUNCTION =
  /\b(?:def|fn|func|fun|function|bool|boolean|auto)\s+can_?cross\s*\(|can_?cross\s*=\s*(?:function\b|lambda\b|\w+\s*=>|\([^()]*\)[\w\s:]*=>)/i;
/** Someone may type this many characters before they think of pasting, and will not miss them. */
const MOST_STRAY_CHARACTERS = 30;

/** What stands before and after the methods in the starter. @type {Record<string, [string, string] | undefined>} */
const CLASSES = {
  python: ["class Solution:\n", ""],
  cpp: ["class Solution {\npublic:\n", "\n};"],
  java: ["class Solution {\n", "\n}"],
  rust: ["impl Solution {\n", "\n}"],
};
/** The lines that must stay above the class: imports, and any comments among them. */
const IMPORTS = /^(?:(?:(?:import|from|using|use|package)\b|#|\/\/).*\n|[ \t]*\n)*/;
/** The indent of a later `def go(self`, or of the last `}`. */
const INDENT_OF_A_METHOD = /^([ \t]+)(?:def \w+\(self\b|\}$(?![^]))/m;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;

/**
 * Whether `arriving` should take the place of `present`, as that is a starter with a word in it at most.
 * @param {string} arriving
 * @param {string} present
 */
export function replacesStarter(arriving, present) {
  if (!DEFINES_THE_FUNCTION.test(arriving)) return false;
  const squeezed = withoutSpaces(present);
  return Object.values(LANGUAGES).some(({ starter }) => isWithStrayWord(squeezed, withoutSpaces(starter)));
}

/** @param {string} text */
const withoutSpaces = (text) => text.replace(/\s+/g, "");

/**
 * @param {string} text
 * @param {string} starter
 */
function isWithStrayWord(text, starter) {
  const extra = text.length - starter.length;
  if (extra < 0 || extra > MOST_STRAY_CHARACTERS) return false;
  let same = 0;
  while (same < starter.length && text[same] === starter[same]) same++;
  return text.endsWith(starter.slice(same));
}

/**
 * Puts methods that have no class inside the starter's. Any other text is left as it is.
 * @param {string} text
 * @param {string} language
 */
export function withClass(text, language) {
  const around = CLASSES[language];
  const imports = IMPORTS.exec(text)?.[0] ?? "";
  const methods = text.slice(imports.length).trimEnd();
  if (!around || !areMethodsAlone(methods, language)) return text;
  return imports + around[0] + indented(methods) + around[1];
}

/**
 * @param {string} text
 * @param {string} language
 */
function areMethodsAlone(text, language) {
  if (!DEFINES_THE_FUNCTION.test(text)) return false;
  if (language === "python") return /def can_?cross\s*\(\s*self\b/i.test(text) && !/^\s*class /m.test(text);

  const outermost = outsideBraces(text.replace(COMMENT, ""));
  if (!DEFINES_THE_FUNCTION.test(outermost)) return false;
  // Java has no place for a method but a class.
  if (language === "java") return true;
  // A global, a macro, a `main` or a free helper would mean something else in a class.
  if (/[;#]|::can|\bimpl\b|\bmain\s*\(/.test(outermost)) return false;
  if (language === "rust") return text.includes("Self::") || outermost.match(/\bfn\b/g)?.length === 1;
  // Outside a class, C++ needs its helpers first.
  const isFirstFunction = /^[^(]*can_?cross\s*\(/i.test(outermost);
  return isFirstFunction || /^[ \t]/.test(text);
}

/** @param {string} text */
function outsideBraces(text) {
  let outside = "";
  let depth = 0;
  for (const letter of text) {
    if (letter === "{") depth++;
    if (depth === 0) outside += letter;
    if (letter === "}") depth--;
  }
  return outside;
}

/** @param {string} methods */
function indented(methods) {
  if (/^[ \t]/.test(methods)) return methods;
  // A selection often starts at the first word, and leaves that line's indent behind.
  const lostIndent = INDENT_OF_A_METHOD.exec(methods)?.[1];
  if (lostIndent) return lostIndent + methods;
  return methods.replace(/^(?=.)/gm, indentOf(methods));
}
