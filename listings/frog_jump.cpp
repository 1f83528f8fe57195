#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  bool canCross(vector<int>& stones) {
    // For each stone, the jumps that arrive on it.
    unordered_map<int, unordered_set<int>> arrivals;
    for (int stone : stones) arrivals[stone] = {};
    arrivals[0].insert(0);  // start
    for (size_t i = 0; i + 1 < stones.size(); i++) {
      for (int k : arrivals[stones[i]]) {
        for (int jump = max(k - 1, 1); jump <= k + 1; jump++) {
          auto target = arrivals.find(stones[i] + jump);
          if (target == arrivals.end()) continue;  // water
          target->second.insert(jump);  // lands
        }
      }
    }
    return !arrivals[stones.back()].empty();  // verdict
  }
};
