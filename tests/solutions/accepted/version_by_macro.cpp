// wanted: accepted
#define V2
#ifdef V1
class Solution {
   public:
    bool canCross(vector<int>& s) { return true; }
};
#elif defined(V2)
class Solution {
   public:
    bool canCross(vector<int>& stones) {
        unordered_map<long, unordered_set<long> > at;
        for (int s : stones) at[s];
        at[0].insert(0);
        for (int s : stones)
            for (long k : at[s])
                for (long j = max(1L, k - 1); j <= k + 1; j++)
                    if (at.count(s + j)) at[s + j].insert(j);
        return !at[stones.back()].empty();
    }
};
#else
it's "broken class Solution {
   public:
    bool canCross(vector<int>& s) { return false; }
};
#endif
#ifndef ONLINE_JUDGE
int main() {}
#endif
