// wanted: too_new
class Solution {
    public boolean canCross(int[] stones) {
        List.of(1).getLast();
        Map<Integer, Set<Integer>> at = new HashMap<>();
        for (int s : stones) at.put(s, new HashSet<>());
        at.get(0).add(0);
        int last = 0;
        for (int s : stones) {
            last = s;
            for (int k : at.get(s))
                for (int j = Math.max(1, k - 1); j <= k + 1; j++)
                    if (at.containsKey(s + j))
                        at.get(s + j).add(j);
        }
        return !at.get(last).isEmpty();
    }
}
