// wanted: accepted; repairs: earlier_version 2
class Solution {
    public boolean canCross(int[] stones) {
        return true;
    }
}

public class Solution {
    public boolean canCross(int[] positions) {
        int[][] table = new int[2001][2002];
        table[0][0] = 1;
        for (int to = 1; to < positions.length; to++) {
            for (int from = to - 1; from >= 0 && positions[to] - positions[from] <= from + 1; from--) {
                int k = positions[to] - positions[from];
                table[to][k] = table[from][k - 1] | table[from][k] | table[from][k + 1];
            }
        }
        return Arrays.stream(table[positions.length - 1]).sum() > 0;
    }
}
