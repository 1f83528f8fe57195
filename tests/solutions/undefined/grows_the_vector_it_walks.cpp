// wanted: undefined
class Solution {
public:
    bool canCross(vector<int>& stones) {
        set<int> there(stones.begin(), stones.end());
        set<pair<int, int>> seen;
        vector<pair<int, int>> waiting{{0, 0}, {0, 0}};
        for (auto [at, k] : waiting)
            for (int j = max(1, k - 1); j <= k + 1; j++)
                if (there.count(at + j) && seen.insert({at + j, j}).second) waiting.push_back({at + j, j});
        return seen.lower_bound({stones.back(), 0}) != seen.end();
    }
};
