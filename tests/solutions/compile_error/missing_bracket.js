function canCross(stones) {
  return stones.includes(1;
}
