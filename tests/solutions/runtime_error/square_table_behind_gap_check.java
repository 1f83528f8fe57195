// wanted: runtime_error; most stones: 4; mistake: square_table; line: 11
class Solution {
    public boolean canCross(int[] stones) {
        int n = stones.length;
        for (int i = 1; i < n; i++) if (stones[i] - stones[i - 1] > i) return false;
        boolean[][] table = new boolean[n][n];
        table[0][0] = true;
        for (int to = 1; to < n; to++) {
            for (int from = to - 1; from >= 0 && stones[to] - stones[from] <= from + 1; from--) {
                int k = stones[to] - stones[from];
                table[to][k] = table[from][k - 1] || table[from][k] || table[from][k + 1];
                if (to == n - 1 && table[to][k]) return true;
            }
        }
        return false;
    }
}
