// wanted: wrong_answer; most stones: 11; mistake: least_and_greatest
function canCross(stones: number[]): boolean {
  const speeds = new Map<number, [number, number]>([[0, [0, 0]]]);
  for (const stone of stones) {
    const [least, greatest] = speeds.get(stone) ?? [1, -1];
    for (let jump = Math.max(1, least - 1); jump <= greatest + 1; jump++) {
      const [low, high] = speeds.get(stone + jump) ?? [jump, jump];
      speeds.set(stone + jump, [Math.min(low, jump), Math.max(high, jump)]);
    }
  }
  return speeds.has(stones[stones.length - 1]);
}
