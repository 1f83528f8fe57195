// wanted: runtime_error; most stones: 2; line: 8
interface Stone {
  jumps: number[];
}

function canCross(stones: number[]): boolean {
  const table: Stone[] = [];
  return table[stones.length].jumps.length > 0;
}
