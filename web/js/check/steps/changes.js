// Compares values: with what they were a step ago, and with each other.

/** @import { Container, Value } from "./types.js" */

/**
 * What a value was a step ago: `NEW` if it was not there, and `UNKNOWN` if that was not recorded.
 * @typedef {Value | typeof NEW | typeof UNKNOWN} Earlier
 */

export const NEW = Symbol("new");
export const UNKNOWN = Symbol("unknown");

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Container} container */
export const entriesOf = (container) => container.entries.filter((entry) => entry !== null);

/**
 * What one entry of a container was a step ago.
 * @param {Container} container
 * @param {Earlier} earlier The container, a step ago.
 * @param {string} key
 * @returns {Earlier}
 */
export function earlierEntry(container, earlier, key) {
  if (earlier === UNKNOWN) return UNKNOWN;
  if (typeof earlier !== "object" || earlier.kind !== container.kind) return NEW;
  const isSequence = container.kind === "sequence";
  // When a queue loses its first item, the others move up but do not change.
  if (isSequence && container.id === earlier.id && container.size < earlier.size) return UNKNOWN;
  const entry = entriesOf(earlier).find(([earlierKey]) => earlierKey === key);
  if (entry) return entry[1];
  if (!earlier.entries.includes(null)) return NEW;
  if (isSequence) return Number(key) >= earlier.size ? NEW : UNKNOWN;
  const hasGainedLast = container.size > earlier.size && container.entries.at(-1)?.[0] === key;
  return hasGainedLast ? NEW : UNKNOWN;
}

/**
 * @param {Value} value
 * @param {Earlier} earlier
 * @returns {boolean}
 */
export function hasChanged(value, earlier) {
  if (earlier === UNKNOWN) return false;
  if (typeof value === "string" || typeof earlier !== "object") return value !== earlier;
  if (value.size !== earlier.size || value.type !== earlier.type) return true;
  return entriesOf(value).some(([key, item]) => hasChanged(item, earlierEntry(value, earlier, key)));
}

/**
 * A letter for each object that is in more than one place, by its id.
 * @param {Value[]} values
 */
export function lettersOfShared(values) {
  /** @type {Map<number | null, string>} */
  const letters = new Map();
  const seen = new Set();
  /** @param {Value} value */
  function visit(value) {
    if (typeof value === "string") return;
    if (value.id === null || !seen.has(value.id)) {
      seen.add(value.id);
      for (const [, item] of entriesOf(value)) visit(item);
    } else if (!letters.has(value.id)) {
      const round = Math.floor(letters.size / LETTERS.length);
      letters.set(value.id, LETTERS[letters.size % LETTERS.length] + (round || ""));
    }
  }
  values.forEach(visit);
  return letters;
}
