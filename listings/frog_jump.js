/**
 * @param {number[]} stones
 * @return {boolean}
 */
function canCross(stones) {
  // For each stone, the jumps that arrive on it.
  const arrivals = new Map();
  for (const stone of stones) arrivals.set(stone, new Set());
  arrivals.get(0).add(0); // start
  for (const stone of stones.slice(0, -1)) {
    for (const k of arrivals.get(stone)) {
      for (let jump = Math.max(k - 1, 1); jump <= k + 1; jump++) {
        if (!arrivals.has(stone + jump)) continue; // water
        arrivals.get(stone + jump).add(jump); // lands
      }
    }
  }
  return arrivals.get(stones.at(-1)).size > 0; // verdict
}
