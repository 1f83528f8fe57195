// wanted: memory_limit; most stones: 2
class Solution {
    public boolean canCross(int[] stones) {
        List<long[]> hoard = new ArrayList<>();
        while (true) hoard.add(new long[1 << 20]);
    }
}
