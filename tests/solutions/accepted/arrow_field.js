// wanted: accepted
class Solution {
  canCross = (stones) => {
    const at = new Map(stones.map((s) => [s, new Set()]));
    at.get(0).add(0);
    for (const s of stones)
      for (const k of at.get(s)) for (const j of [k - 1, k, k + 1]) if (j > 0) at.get(s + j)?.add(j);
    return at.get(stones.at(-1)).size > 0;
  };
}
