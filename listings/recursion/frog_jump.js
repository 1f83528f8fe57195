/** @param {number[]} stones */
function canCross(stones) {
  const isStone = new Set(stones);

  /** @type {(stone: number, k: number) => boolean} */
  const search = (stone, k) => {
    if (stone === stones.at(-1)) return true; // crossed
    for (let jump = Math.max(k - 1, 1); jump <= k + 1; jump++) {
      if (!isStone.has(stone + jump)) continue; // water
      if (search(stone + jump, jump)) return true; // call
    }
    return false; // dead end
  };

  return search(0, 0); // start
}
