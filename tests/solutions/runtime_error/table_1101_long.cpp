// wanted: runtime_error; most stones: 1110; mistake: table_too_short; cap: stones 1103
class Solution {
   public:
    int dp[1101][1101];
    bool canCross(vector<int>& s) {
        memset(dp, -1, sizeof dp);
        return f(s, 0, 0);
    }
    bool f(vector<int>& s, int i, int k) {
        if (i == s.size() - 1) return 1;
        if (dp[i][k] != -1) return dp[i][k];
        for (int j = k - 1; j <= k + 1; j++) {
            if (j < 1) continue;
            int t = lower_bound(s.begin(), s.end(), s[i] + j) - s.begin();
            if (t < s.size() && s[t] == s[i] + j && f(s, t, j)) return dp[i][k] = 1;
        }
        return dp[i][k] = 0;
    }
};