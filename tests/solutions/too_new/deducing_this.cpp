// wanted: too_new
class Solution {
   public:
    bool canCross(vector<int>& stones) {
        auto f = [&](this auto&& f, int i) -> int { return i ? f(i - 1) : 0; };
        f(2);
        unordered_map<long, unordered_set<long>> at;
        for (int s : stones) at[s];
        at[0].insert(0);
        for (int s : stones)
            for (long k : at[s])
                for (long j = max(1L, k - 1); j <= k + 1; j++)
                    if (at.count(s + j)) at[s + j].insert(j);
        return !at[stones.back()].empty();
    }
};
