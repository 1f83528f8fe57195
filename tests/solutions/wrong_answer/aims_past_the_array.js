// wanted: wrong_answer; most stones: 2; mistake: always_false
var canCross = function(stones) {
  const here = new Set(stones);
  const dead = new Set();
  const go = (at, k) => {
    if (at === stones[stones.length]) return true;
    if (dead.has(`${at},${k}`)) return false;
    dead.add(`${at},${k}`);
    return [k + 1, k, k - 1].some((j) => j > 0 && here.has(at + j) && go(at + j, j));
  };
  return go(0, 0);
};
