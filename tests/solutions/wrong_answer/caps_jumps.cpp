// wanted: wrong_answer; most stones: 1002; mistake: caps_jumps; cap: speed 1001
class Solution {
public:
    bool canCross(vector<int>& stones) {
        unordered_map<int, set<int>> arrivals{{0, {0}}};
        for (int stone : stones) {
            for (int k : arrivals[stone]) {
                for (int jump = max(1, k - 1); jump <= min(1000, k + 1); jump++) arrivals[stone + jump].insert(jump);
            }
        }
        return !arrivals[stones.back()].empty();
    }
};
