// wanted: compile_error; line: 3
function canCross(stones) {
  return stones.includes(1;
}
