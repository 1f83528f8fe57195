import java.util.*;

class Solution {
  public boolean canCross(int[] stones) {
    // For each stone, the jumps that arrive on it.
    Map<Integer, Set<Integer>> arrivals = new HashMap<>();
    for (int stone : stones) arrivals.put(stone, new HashSet<>());
    arrivals.get(0).add(0); // start
    int last = stones.length - 1;
    for (int i = 0; i < last; i++) {
      for (int k : arrivals.get(stones[i])) {
        for (int jump = Math.max(k - 1, 1); jump <= k + 1; jump++) {
          Set<Integer> target = arrivals.get(stones[i] + jump);
          if (target == null) continue; // water
          target.add(jump); // lands
        }
      }
    }
    return !arrivals.get(stones[last]).isEmpty(); // verdict
  }
}
