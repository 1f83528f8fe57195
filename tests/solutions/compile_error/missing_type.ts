function canCross(stones: number[]): boolean {
  const last: = stones.length;
}
