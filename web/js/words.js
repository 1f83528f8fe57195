// Numbers and lists as text.

/** @param {number | bigint} amount */
export const grouped = (amount) => amount.toLocaleString("en-US");

/**
 * @param {number} amount
 * @param {string} noun
 */
export const counted = (amount, noun) => `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * Three or more consecutive numbers become one run.
 * @param {number[]} sorted
 * @returns {{first: number, last: number, text: string}[]}
 */
export function runs(sorted) {
  const found = [];
  for (let start = 0, end = 0; start < sorted.length; start = ++end) {
    while (sorted[end + 1] === sorted[end] + 1) end++;
    if (end - start < 2) end = start;
    const [first, last] = [sorted[start], sorted[end]];
    found.push({ first, last, text: first === last ? `${first}` : `${first}–${last}` });
  }
  return found;
}

/**
 * Keeps the two ends of a long list.
 * @param {(string | number)[]} items
 * @param {number} most
 */
export const shorten = (items, most) =>
  items.length > most ? [...items.slice(0, most / 2), "…", ...items.slice(-most / 2)] : items;

/**
 * `1, 3–7 or 9`.
 * @param {number[]} sorted
 * @param {"and" | "or"} conjunction
 */
export function listed(sorted, conjunction) {
  const items =
    sorted.length > 3
      ? shorten(
          runs(sorted).map((run) => run.text),
          6,
        )
      : sorted;
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : items.join("");
}
