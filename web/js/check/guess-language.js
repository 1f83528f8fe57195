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

/** Such as `stones: number[]` or `new Set<number>()`. */
const TYPESCRIPT_TYPE =
  /[\w)]\s*:\s*(readonly )?(number|boolean)\b|\b(Array|Map|Set|Record)<(number|string)\b/;

/** Comments are often prose, or the same solution in another language. */
const COMMENT = /\/\*[^]*?\*\/|"""[^]*?"""|'''[^]*?'''|\/\/.*|#(?!include).*/g;

/** The start of a text is enough, and a pattern can be slow on a huge one. */
const MOST_CHARACTERS = 20_000;

/**
 * @param {string} text
 * @returns {string | undefined} Nothing, unless one language has more signs than any other.
 */
export function guessLanguage(text) {
  const withoutComments = text.slice(0, MOST_CHARACTERS).replace(COMMENT, "");
  const code = withoutComments.replace(/\n\s*/g, "\n");
  const scores = Object.entries(SIGNS).map(([language, signs]) => {
    const seen = signs.filter((sign) => sign.test(code));
    return { language, count: seen.length };
  });
  const [best, second] = scores.sort((one, other) => other.count - one.count);
  if (best.count === second.count) return undefined;
  if (best.language === "javascript" && TYPESCRIPT_TYPE.test(code)) return "typescript";
  return best.language;
}
