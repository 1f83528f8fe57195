// The judge's languages, and what the page knows of each.

/** @import { Draft } from "./types.js" */

/**
 * @typedef {object} Language
 * @property {string} title
 * @property {string[]} endings The usual one is first.
 * @property {boolean} runsHere
 * @property {string} starter The empty function, as LeetCode gives it.
 */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    title: "Python",
    endings: ["py", "py3", "python3"],
    runsHere: true,
    starter: "class Solution:\n    def canCross(self, stones: List[int]) -> bool:\n        ",
  },
  cpp: {
    title: "C++",
    endings: ["cpp", "cc", "cxx", "c++", "hpp", "h"],
    runsHere: true,
    starter: "class Solution {\npublic:\n    bool canCross(vector<int>& stones) {\n        \n    }\n};",
  },
  javascript: {
    title: "JavaScript",
    endings: ["js", "mjs", "cjs"],
    runsHere: true,
    starter: "var canCross = function(stones) {\n    \n};",
  },
  typescript: {
    title: "TypeScript",
    endings: ["ts", "mts", "cts"],
    runsHere: true,
    starter: "function canCross(stones: number[]): boolean {\n    \n};",
  },
  java: {
    title: "Java",
    endings: ["java"],
    runsHere: false,
    starter: "class Solution {\n    public boolean canCross(int[] stones) {\n        \n    }\n}",
  },
  rust: {
    title: "Rust",
    endings: ["rs"],
    runsHere: false,
    starter: "impl Solution {\n    pub fn can_cross(stones: Vec<i32>) -> bool {\n        \n    }\n}",
  },
  go: {
    title: "Go",
    endings: ["go"],
    runsHere: false,
    starter: "func canCross(stones []int) bool {\n    \n}",
  },
};

/** @param {string} fileName */
export function languageOfFile(fileName) {
  const name = fileName.toLowerCase();
  /** @param {string} ending */
  const endsIn = (ending) => name.endsWith(`.${ending}`);
  return Object.keys(LANGUAGES).find((language) => LANGUAGES[language].endings.some(endsIn));
}

/**
 * What errors call the draft.
 * @param {Draft} draft
 */
export function nameOf({ fileName, language }) {
  if (languageOfFile(fileName) === language) return fileName;
  return `solution.${LANGUAGES[language].endings[0]}`;
}

/**
 * Whether the text holds nothing that the user wrote.
 * @param {string} text
 */
export function isUntouched(text) {
  const trimmed = text.trim();
  return trimmed === "" || Object.values(LANGUAGES).some(({ starter }) => starter.trim() === trimmed);
}

/**
 * Storage may hold anything.
 * @param {unknown} value
 * @returns {value is Draft}
 */
export function isDraft(value) {
  const { text, language, fileName, rivers } = Object(value);
  const hasTexts = [text, fileName, rivers].every((part) => typeof part === "string");
  return hasTexts && Object.hasOwn(LANGUAGES, language);
}
