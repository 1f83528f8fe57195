// wanted: accepted
const { Deque } = require("@datastructures-js/deque");
process.on("exit", () => {});
var canCross = function (stones) {
  const started = process.hrtime();
  global.arrivals = new Map(stones.map((s) => [s, new Set()]));
  const queue = Queue.fromArray([[0, 0]]);
  while (!queue.isEmpty()) {
    const [at, k] = queue.dequeue();
    const jumps = new Deque([k]).pushFront(k - 1).pushBack(k + 1);
    for (let j; (j = jumps.popBack()) !== null; ) {
      if (j < 1 || arrivals.get(at + j)?.has(j) !== false) continue;
      arrivals.get(at + j).add(j);
      queue.enqueue([at + j, j]);
    }
  }
  process.stdout.write(`${process.hrtime(started)[1]} ns\n`);
  return arrivals.get(stones.at(-1)).size > 0;
};
