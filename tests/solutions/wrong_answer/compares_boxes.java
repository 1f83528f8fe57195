// wanted: wrong_answer; most stones: 30; mistake: boxed_integers; cap: position 128
class Solution {
    public boolean canCross(int[] stones) {
        List<Integer> l = new ArrayList<>();
        Integer end = stones[stones.length - 1];
        Set<Integer> S = new HashSet<>();
        for (int s : stones) S.add(s);
        Set<String> seen = new HashSet<>();
        Deque<Integer[]> q = new ArrayDeque<>();
        q.add(new Integer[] {0, 0});
        while (!q.isEmpty()) {
            Integer[] c = q.poll();
            if (c[0] == end)
                return true;
            for (int j = Math.max(1, c[1] - 1); j <= c[1] + 1; j++)
                if (S.contains(c[0] + j) && seen.add(c[0] + j + "," + j))
                    q.add(new Integer[] {c[0] + j, j});
        }
        return false;
    }
}