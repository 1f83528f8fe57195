// wanted: accepted
var canCross = function (stones) {
  const last = stones.at(-1);
  const isStone = new Uint8Array(Math.floor(last / 2) + 1);
  for (const s of stones) isStone[s >> 1] |= 1 << (s & 1);
  const arrivals = new Map(stones.map((s) => [s, new Set()]));
  arrivals.get(0).add(0);
  for (const s of stones)
    for (const k of arrivals.get(s))
      for (const j of [k - 1, k, k + 1])
        if (j > 0 && s + j <= last && isStone[(s + j) >> 1] & (1 << ((s + j) & 1))) arrivals.get(s + j).add(j);
  return arrivals.get(last).size > 0;
};
