#include <algorithm>
#include <set>
#include <vector>
using namespace std;

class Solution {
  set<int> isStone;

  bool search(int stone, int k) {
    if (stone == *isStone.rbegin()) return true;  // crossed
    for (int jump = max(k - 1, 1); jump <= k + 1; jump++) {
      if (!isStone.count(stone + jump)) continue;  // water
      if (search(stone + jump, jump)) return true;  // call
    }
    return false;  // dead end
  }

 public:
  bool canCross(vector<int>& stones) {
    isStone.insert(stones.begin(), stones.end());
    return search(0, 0);  // start
  }
};
