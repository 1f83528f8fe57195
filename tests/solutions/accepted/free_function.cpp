// wanted: accepted
namespace frog {
bool can_cross(const std::vector<long long>& stones) {
    map<long long, set<long long>> arrivals{{0, {0}}};
    for (auto stone : stones) {
        for (auto k : arrivals[stone]) {
            for (auto jump = max(1LL, k - 1); jump <= k + 1; jump++) arrivals[stone + jump].insert(jump);
        }
    }
    return !arrivals[stones.back()].empty();
}
}  // namespace frog
