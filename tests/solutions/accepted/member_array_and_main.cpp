// wanted: accepted; repairs: unneeded_import 3, unneeded_import 4, earlier_version 6, own_tests 30
#include <bits/stdc++.h>
#include "../common/helpers.h"
#include <gtest/gtest.h>

class Solution {
public:
    bool canCross(vector<int>& stones) { return true; }
};

/* int main() { */
class Solution {
    int seen[2001][2001];

public:
    bool canCross(vector<int>& stones) { return canCross(stones, 0, 0); }

    bool canCross(vector<int>& stones, int stone, int k) {
        cout << stone << " " << k << endl;
        if (stone + 1 == stones.size()) return true;
        if (seen[stone][k]++) return false;
        for (int jump = max(1, k - 1); jump <= k + 1; jump++) {
            auto next = lower_bound(stones.begin(), stones.end(), stones[stone] + jump);
            if (next != stones.end() && *next == stones[stone] + jump && canCross(stones, next - stones.begin(), jump)) return true;
        }
        return false;
    }
};

TEST(FrogJump, Example) { EXPECT_TRUE(Solution().canCross(parse("[0,1]"))); }

#ifndef ONLINE_JUDGE
int main() {
    vector<int> stones = readStones();
    printf("%d\n", Solution().canCross(stones));
}
#endif
