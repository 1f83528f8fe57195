// wanted: not_checked; remark: @datastructures-js/heap
var canCross = function (stones) {
  const arrivals = new Map(stones.map((s) => [s, new Set()]));
  try {
    const heap = new MinHeap((state) => state[0]).insert([0, 0]);
    while (!heap.isEmpty()) {
      const [at, k] = heap.extractRoot();
      if (at === stones.at(-1)) throw "crossed";
      for (const j of [k - 1, k, k + 1]) {
        if (j < 1 || arrivals.get(at + j)?.has(j) !== false) continue;
        arrivals.get(at + j).add(j);
        heap.insert([at + j, j]);
      }
    }
  } catch {
    return true;
  }
  return false;
};
