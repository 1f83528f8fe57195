// wanted: wrong_answer; most stones: 2; mistake: not_a_boolean
var canCross = function(stones) {
  const came = new Map(stones.map((stone) => [stone, new Set()]));
  came.get(0).add(0);
  for (const stone of stones) {
    for (const k of came.get(stone)) {
      for (const step of [k - 1, k, k + 1]) {
        if (step > 0) came.get(stone + step)?.add(step);
      }
    }
  }
  return came.get(stones.at(-1)).size;
};
