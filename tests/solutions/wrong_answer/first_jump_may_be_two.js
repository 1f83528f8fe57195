// wanted: wrong_answer; most stones: 2; mistake: first_jump
var canCross = function (stones) {
  const arrivals = new Map(stones.map((stone) => [stone, new Set()]));
  arrivals.get(0).add(1);
  for (const [stone, jumps] of arrivals) {
    for (const k of jumps) for (const jump of [k - 1, k, k + 1]) if (jump > 0) arrivals.get(stone + jump)?.add(jump);
  }
  return arrivals.get(stones.at(-1)).size > 0;
};
