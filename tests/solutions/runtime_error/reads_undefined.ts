interface Stone {
  jumps: number[];
}

function canCross(stones: number[]): boolean {
  const table: Stone[] = [];
  return table[stones.length].jumps.length > 0;
}
