// wanted: runtime_error; most stones: 3; mistake: square_table; line: 11
class Solution {
public:
    bool canCross(vector<int>& stones) {
        int n = stones.size();
        vector<vector<int>> table(n, vector<int>(n));
        table[0][0] = 1;
        for (int to = 1; to < n; to++) {
            for (int from = to - 1; from >= 0 && stones[to] - stones[from] < n; from--) {
                int k = stones[to] - stones[from];
                table[to][k] = table[from][k - 1] || table[from][k] || table[from][k + 1];
            }
        }
        return count(table[n - 1].begin(), table[n - 1].end(), 1) > 0;
    }
};
