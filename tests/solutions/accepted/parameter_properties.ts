// wanted: accepted
class Memo {
  private seen = new Map<number, number>();
  size = () => this.n + this.m;
  constructor(
    private readonly n: number,
    public m = 2,
  ) {
    this.seen.set(this.n, 1);
  }
}
enum D {
  A,
}
function canCross(stones: number[]): boolean {
  if (new Memo(3).size() !== 5) return false;
  const at = new Map(stones.map((s) => [s, new Set()]));
  at.get(0).add(0);
  for (const s of stones)
    for (const k of at.get(s)) for (const j of [k - 1, k, k + 1]) if (j > 0) at.get(s + j)?.add(j);
  return at.get(stones.at(-1)).size > 0;
}
