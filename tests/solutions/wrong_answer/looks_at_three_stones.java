// wanted: wrong_answer; most stones: 11; mistake: next_stones_only; cap: stones_passed_over 3
class Solution {
    Set<String> dead = new HashSet<>();

    public boolean canCross(int[] stones) {
        return go(stones, 0, 0);
    }

    boolean go(int[] stones, int i, int k) {
        if (i == stones.length - 1) return true;
        if (!dead.add(i + "," + k)) return false;
        for (int j = i + 1; j <= i + 3 && j < stones.length; j++) {
            int gap = stones[j] - stones[i];
            if (Math.abs(gap - k) <= 1 && go(stones, j, gap)) return true;
        }
        return false;
    }
}
