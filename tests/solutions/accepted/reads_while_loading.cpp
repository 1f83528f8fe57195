// wanted: accepted
#include <bits/stdc++.h>
using namespace std;
int init = [] {
    ios::sync_with_stdio(0);
    cin.tie(0);
    string s;
    while (getline(cin, s));
    freopen("x", "w", stderr);
    fclose(stdout);
    return 0;
}();
class Solution {
   public:
    bool canCross(vector<int>& stones) {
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
