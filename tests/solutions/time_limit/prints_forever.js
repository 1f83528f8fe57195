// wanted: time_limit; most stones: 2
function canCross(stones) {
  for (;;) console.log("still here", stones);
}
