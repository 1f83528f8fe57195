// wanted: wrong_answer; most stones: 3; mistake: stops_at_water
var canCross = function(stones) {
  const came = new Map(stones.map((stone) => [stone, new Set()]));
  came.get(0).add(0);
  for (const stone of stones) {
    for (const k of came.get(stone)) {
      for (let step = Math.max(1, k - 1); step <= k + 1; step++) {
        if (!came.has(stone + step)) break;
        came.get(stone + step).add(step);
      }
    }
  }
  return came.get(stones.at(-1)).size > 0;
};
