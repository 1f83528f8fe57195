// wanted: compile_error; line: 4
#include <vector>
class Solution {
    bool canCross(vector<int>& stones) { return answer; }
};
