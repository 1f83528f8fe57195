// Sorted numbers, and runs of them as first, last, first, last.

/**
 * How many items of `sorted` are less than `value`.
 * @param {number[]} sorted
 * @param {number} value
 */
export function countBelow(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {number[]} ends */
export const runsOf = (ends = []) =>
  Array.from({ length: ends.length / 2 }, (_, run) => ({ first: ends[2 * run], last: ends[2 * run + 1] }));

/**
 * @param {{first: number, last: number}} run
 * @param {number} value
 */
export const holds = ({ first, last }, value) => first <= value && value <= last;
