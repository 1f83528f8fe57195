import java.util.*;

class Solution {
  Set<Integer> isStone = new HashSet<>();
  Set<List<Integer>> memo = new HashSet<>();
  int last;

  public boolean canCross(int[] stones) {
    for (int stone : stones) isStone.add(stone);
    last = stones[stones.length - 1];
    return search(0, 0); // start
  }

  boolean search(int stone, int k) {
    if (stone == last) return true; // crossed
    if (memo.contains(List.of(stone, k))) return false; // known
    for (int jump = Math.max(k - 1, 1); jump <= k + 1; jump++) {
      if (!isStone.contains(stone + jump)) continue; // water
      if (search(stone + jump, jump)) return true; // call
    }
    memo.add(List.of(stone, k)); // remember
    return false; // dead end
  }
}
