// wanted: wrong_answer; most stones: 6; mistake: stops_at_a_slow_stone
class Solution {
    public boolean canCross(int[] stones) {
        int n = stones.length;
        boolean[][] table = new boolean[n][n + 2];
        int[] fastest = new int[n];
        table[0][0] = true;
        for (int to = 1; to < n; to++) {
            for (int from = to - 1; from >= 0; from--) {
                int k = stones[to] - stones[from];
                if (k > fastest[from] + 1) break;
                table[to][k] = table[from][k - 1] || table[from][k] || table[from][k + 1];
                if (table[to][k]) fastest[to] = k;
            }
        }
        return fastest[n - 1] > 0;
    }
}
