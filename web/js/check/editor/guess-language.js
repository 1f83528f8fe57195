// Tells the language of some code by its look.

/** What each language writes and the others do not. A sign counts once, however often it is seen. */
const SIGNS = {
  python: [/^\s*def \w+\s*\(/m, /^\s*class \w+(\(.*\))?:\s*$/m, /^\s*return (True|False)\b/m],
  cpp: [/^\s*#include\s*[<"]/m, /\bvector\s*<\s*(int|long)/, /^\s*public\s*:/m, /\bbool\s+\w+\s*\(/],
  java: [/^\s*import java\./m, /\bboolean\s+\w+\s*\(/, /\bint\s*\[\]\s*\w/, /\bpublic (class|static) /],
  rust: [/\bfn \w+\s*\(/, /\bVec<[iu]\d+>/, /\blet mut /, /^\s*impl /m],
  go: [/^\s*func \w+\s*\(/m, /\w \[\]int\b/, /^package \w+\s*$/m],
  javascript: [/\bfunction\s*\w*\s*\(/, /^\s*(var|let|const) \w+\s*=/m, /\)\s*=>|===/],
};

/**
 * Languages that the judge does not know, each by its files' ending and by how only it declares the function.
 * @type {[title: string, ending: string, declaration: RegExp][]}
 */
const UNKNOWN_LANGUAGES = [
  ["C#", "cs", /^using System\b|\bbool \w+\(int\[\] \w/m],
  ["C", "c", /^(?![^]*\b(?:class|vector|std)\b)[^]*\bbool canCross\(int ?\* ?\w+, int \w+\)/],
  ["Kotlin", "kt", /\bfun \w+\(\w+: /],
  ["Swift", "swift", /\bfunc \w+\((?:_ )?\w+: \[Int\]/],
  ["Scala", "scala", /\bdef \w+\(\w+: Array\[Int\]\): Boolean/],
  ["Dart", "dart", /\bbool canCross\(List<int> /],
  ["PHP", "php", /<\?php|\bclass Solution\s*\{\s*(?:public )?function \w+\(/],
  ["Elixir", "ex", /^defmodule \w+ do$/m],
  ["Ruby", "rb", /^def can_cross\(\w+\)$[^]*^end$/m],
];

/** Such as `stones: number[]` or `new Set<number>()`. */
const TYPESCRIPT_TYPE =
  /[\w)]\s*:\s*(readonly )?(number|boolean)\b|\b(Array|Map|Set|Record)<(number|string)\b/;

/** Comments are often prose, or the same solution in another language. */
const COMMENT = /\/\*[^]*?\*\/|"""[^]*?"""|'''[^]*?'''|\/\/.*|#(?!include).*/g;

/** The start of a text is enough, and a pattern can be slow on a huge one. */
const MOST_CHARACTERS = 20_000;

/** @param {string} text */
function codeOf(text) {
  const withoutComments = text.slice(0, MOST_CHARACTERS).replace(COMMENT, "");
  return withoutComments.replace(/\n\s*/g, "\n");
}

/**
 * The title of its language, if that is surely one that the judge does not know.
 * @param {{text: string, fileName: string}} draft
 */
export function unknownLanguageOf({ text, fileName }) {
  const byText = declaredLanguage(codeOf(text));
  // The name may be that of a file whose text has since been replaced by typing.
  if (byText || guessLanguage(text)) return byText;
  return UNKNOWN_LANGUAGES.find(([, ending]) => fileName.toLowerCase().endsWith(`.${ending}`))?.[0];
}

/** @param {string} code */
const declaredLanguage = (code) => UNKNOWN_LANGUAGES.find(([, , declaration]) => declaration.test(code))?.[0];

/**
 * @param {string} text
 * @returns {string | undefined} Nothing, unless one of the judge's languages has more signs than any other.
 */
export function guessLanguage(text) {
  const code = codeOf(text);
  if (declaredLanguage(code)) return undefined;
  const scores = Object.entries(SIGNS).map(([language, signs]) => {
    const seen = signs.filter((sign) => sign.test(code));
    return { language, count: seen.length };
  });
  const [best, second] = scores.sort((one, other) => other.count - one.count);
  if (best.count === second.count) return undefined;
  if (best.language === "javascript" && TYPESCRIPT_TYPE.test(code)) return "typescript";
  return best.language;
}
