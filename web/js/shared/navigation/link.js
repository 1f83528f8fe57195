// The state that a link keeps: `#stones=0,1,3&step=4&lang=rust`. These keys must keep their meaning.

import { partsOf } from "./link-parts.js";

/** @import { Method } from "../engine/types.js" */
/** @import { Part } from "./link-parts.js" */

/**
 * How the river is being looked at.
 * @typedef {object} View
 * @property {number} step
 * @property {string} lang
 * @property {Method} method
 * @property {boolean} byStone
 * @property {boolean} isGame
 * @property {boolean} hidden Whether answers are hidden until they are asked for.
 */

/** Those in which Explore shows its listings. */
export const LANGUAGES = ["python", "javascript", "java", "cpp", "rust"];

/** @type {Method[]} */
const METHODS = ["sweep", "recursion", "memo"];

/** @param {string | null | undefined} name */
export const methodNamed = (name) => METHODS.find((method) => method === name) ?? "sweep";

/**
 * Which of the page's screens is on show. A link calls it `view`.
 * @typedef {"explore" | "learn" | "check"} Screen
 */

/** @type {Screen[]} */
const SCREENS = ["explore", "learn", "check"];

/** @param {string | null | undefined} name */
export const screenNamed = (name) => SCREENS.find((screen) => screen === name) ?? "explore";

/** The parts of Learn. */
export const LESSONS = ["1", "2", "3", "4", "5", "mistakes"];

/**
 * The keys whose value is one of a few words. The others are `stones` and `step`.
 * @type {Map<string, string[]>}
 */
const WORDS = new Map([
  ["view", SCREENS],
  ["lesson", LESSONS],
  ["lang", LANGUAGES],
  ["method", METHODS],
  ["by", ["stone"]],
  ["mode", ["game"]],
  ["answer", ["hidden"]],
]);
const KEYS = ["stones", "step", ...WORDS.keys()];

/** A part that is not understood is quoted up to this length. */
const LONGEST_QUOTE = 40;

/** @param {string} link What follows the `#`. */
export const screenOf = (link) => screenNamed(keysOf(link).get("view"));

/**
 * Which step of Learn a link names, if any.
 * @param {string} link What follows the `#`.
 */
export function lessonOf(link) {
  const name = /^\w+/.exec(keysOf(link).get("lesson") ?? "")?.[0];
  return LESSONS.find((lesson) => lesson === name) ?? "";
}

/**
 * A key that is missing or makes no sense has its usual value. But if in doubt, the answer is hidden.
 * @param {string} link What follows the `#`.
 * @returns {{stones: string | null, view: View}}
 */
export function readLink(link) {
  const keys = keysOf(link);
  return {
    stones: keys.get("stones"),
    view: {
      step: Math.min(Math.max(0, Math.trunc(Number(keys.get("step"))) || 0), Number.MAX_SAFE_INTEGER),
      lang: LANGUAGES.find((lang) => lang === keys.get("lang")) ?? "python",
      method: methodNamed(keys.get("method")),
      byStone: keys.get("by") === "stone",
      isGame: keys.get("mode") === "game",
      hidden: keys.get("answer") === "hidden" || damageOf(link).mayHaveHidden,
    },
  };
}

/**
 * What to tell the user of a link that is not wholly understood. It is empty for any other.
 * @param {string} link What follows the `#`.
 */
export function noteOnLink(link) {
  const { fault, mayHaveHidden } = damageOf(link);
  if (!fault) return "";
  const caution = mayHaveHidden ? " The page opened with the answer hidden, in case that was meant." : "";
  return `${fault}${caution} If this is not what you expected, ask for the link again.`;
}

/** @param {string} link */
function keysOf(link) {
  const { parts } = partsOf(link);
  return new URLSearchParams(parts.map(({ key, value }) => [key, value]));
}

/**
 * @param {string} link
 * @returns {{fault: string, mayHaveHidden: boolean}}
 */
function damageOf(link) {
  if (link === "") return { fault: "", mayHaveHidden: false };
  const { parts, breaksOff } = partsOf(link);
  if (!parts.some(({ key }) => KEYS.includes(key))) {
    return { fault: "The part of this link after the # could not be read.", mayHaveHidden: true };
  }

  // `writeLink` puts the answer last, so it is the first thing to be lost.
  const last = parts[parts.length - 1];
  const endsWithAnswer = last.key === "answer" && isUnderstood(last);
  if (!endsWithAnswer && (breaksOff || isCutShort(last))) {
    return { fault: "This link seems to be cut short.", mayHaveHidden: true };
  }

  const mayHaveHidden = parts.some(speaksOfHiding);
  const unknown = parts.find((part) => !isUnderstood(part));
  const fault = unknown ? `This link has “${quoted(unknown)}”, which the page does not understand.` : "";
  return { fault, mayHaveHidden };
}

/** @param {Part} part */
function isUnderstood({ key, value }) {
  if (key === "stones") return value !== "";
  if (key === "step") return value !== "" && Number(value) >= 0;
  return WORDS.get(key)?.includes(value) ?? false;
}

/**
 * Whether it is only the start of a part, as `meth` and `method=me` are.
 * @param {Part} part
 */
function isCutShort(part) {
  if (isUnderstood(part)) return false;
  if (part.value === "") return KEYS.some((key) => key.startsWith(part.key));
  const words = WORDS.get(part.key) ?? [];
  return words.some((word) => word.startsWith(part.value));
}

/**
 * As `Answer=hide` does, and `step=3;answer=hidden`.
 * @param {Part} part
 */
function speaksOfHiding({ key, value }) {
  return /answer/i.test(key) || /^hidden$|answer=h/i.test(value);
}

/** @param {Part} part */
function quoted({ key, value }) {
  const text = value ? `${key}=${value}` : key;
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/**
 * Leaves out the keys that have their usual value.
 * @param {string | null} stones
 * @param {View} view
 * @param {Screen} screen
 */
export function writeLink(stones, view, screen = "explore", lesson = "") {
  const { step, lang, method, byStone, isGame, hidden } = view;
  const keys = [
    screen !== "explore" && `view=${screen}`,
    screen === "learn" && lesson && `lesson=${lesson}`,
    stones && `stones=${stones}`,
    step > 0 && `step=${step}`,
    lang !== "python" && `lang=${lang}`,
    method !== "sweep" && `method=${method}`,
    byStone && "by=stone",
    isGame && "mode=game",
    hidden && "answer=hidden",
  ];
  return keys.filter(Boolean).join("&");
}
