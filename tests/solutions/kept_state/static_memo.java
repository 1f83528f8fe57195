// wanted: kept_state; most stones: 2
class Solution {
    static Map<String, Boolean> memo = new HashMap<>();

    public boolean canCross(int[] stones) {
        return search(stones, 0, 0);
    }

    boolean search(int[] stones, int stone, int k) {
        if (stone == stones.length - 1) return true;
        if (memo.containsKey(stone + "," + k)) return memo.get(stone + "," + k);
        boolean crosses = false;
        for (int jump = Math.max(1, k - 1); jump <= k + 1 && !crosses; jump++) {
            int next = Arrays.binarySearch(stones, stones[stone] + jump);
            crosses = next > 0 && search(stones, next, jump);
        }
        memo.put(stone + "," + k, crosses);
        return crosses;
    }
}
