// wanted: compile_error; line: 5
class Solution {
public:
    bool canCross(vector<int>& stones) {
        for (int stone : stones) {
            if (stone > 1) return false;
        return true;
    }
};
