// wanted: wrong_answer; most stones: 4; mistake: gaps_alone
var canCross = function(stones) {
  return stones.every((stone, i) => i === 0 || stone - stones[i - 1] <= i);
};
