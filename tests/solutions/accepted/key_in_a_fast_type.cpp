// wanted: accepted
class Solution {
    unordered_set<uint_fast32_t> seen;

    bool search(vector<int>& stones, uint_fast32_t at, int k) {
        if (at == stones.back()) return true;
        if (!binary_search(stones.begin(), stones.end(), at) || !seen.insert(at << 32 | k).second) return false;
        int count = 3, jumps[count][1];
        for (auto& jump : jumps) jump[0] = k - 2 + count--;
        for (auto& jump : jumps)
            if (jump[0] > 0 && search(stones, at + jump[0], jump[0])) return true;
        return false;
    }

public:
    bool canCross(vector<int>& stones) { return search(stones, 0, 0); }
};
