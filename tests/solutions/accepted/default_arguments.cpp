// wanted: accepted
class Solution {
    set<pair<int, int>> seen;

public:
    bool canCross(vector<int>& stones, int position = 0, int k = 0) {
        if (position == stones.back()) return true;
        if (!binary_search(stones.begin(), stones.end(), position) || !seen.insert({position, k}).second) return false;
        return canCross(stones, position + k + 1, k + 1) || canCross(stones, position + k, k) ||
               (k > 1 && canCross(stones, position + k - 1, k - 1));
    }
};
