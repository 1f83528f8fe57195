#include <vector>
class Solution {
    bool canCross(vector<int>& stones) { return answer; }
};
