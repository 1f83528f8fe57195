// wanted: accepted
#include <vector>
#include <unordered_map>
#include <unordered_set>
using std::max;
using std::unordered_map;
using std::unordered_set;
using std::vector;
int count = 0, size = 1;
bool canCross(vector<int>& stones) {
    count += size;
    unordered_map<long, unordered_set<long>> at;
    for (int s : stones) at[s];
    at[0].insert(0);
    for (int s : stones)
        for (long k : at[s])
            for (long j = max(1L, k - 1); j <= k + 1; j++)
                if (at.count(s + j)) at[s + j].insert(j);
    return !at[stones.back()].empty();
}
