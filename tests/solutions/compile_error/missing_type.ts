// wanted: compile_error; line: 3
function canCross(stones: number[]): boolean {
  const last: = stones.length;
}
