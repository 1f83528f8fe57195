function canCross(stones) {
  for (;;) console.log("still here", stones);
}
