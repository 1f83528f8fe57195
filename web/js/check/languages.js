// The judge's languages, and what the page knows of each.

import { JUDGE_LANGUAGES } from "../shared/facts.js";

/** @import { Draft } from "./types.js" */

/** The empty function, as LeetCode gives it. The page offers the languages in this order. */
const STARTERS = {
  python: "class Solution:\n    def canCross(self, stones: List[int]) -> bool:\n        ",
  cpp: "class Solution {\npublic:\n    bool canCross(vector<int>& stones) {\n        \n    }\n};",
  javascript: "var canCross = function(stones) {\n    \n};",
  typescript: "function canCross(stones: number[]): boolean {\n    \n};",
  java: "class Solution {\n    public boolean canCross(int[] stones) {\n        \n    }\n}",
  rust: "impl Solution {\n    pub fn can_cross(stones: Vec<i32>) -> bool {\n        \n    }\n}",
  go: "func canCross(stones []int) bool {\n    \n}",
};

export const LANGUAGES = Object.fromEntries(
  Object.entries(STARTERS).map(([key, starter]) => [key, { ...JUDGE_LANGUAGES[key], starter }]),
);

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
