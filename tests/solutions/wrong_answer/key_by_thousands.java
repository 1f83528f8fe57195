// wanted: wrong_answer; most stones: 1100; mistake: memo_key
class Solution {
    Map<Integer, Boolean> m = new HashMap<>();
    public boolean canCross(int[] s) {
        return f(s, 0, 0);
    }
    boolean f(int[] s, int i, int k) {
        int key = i + k * 1000;
        if (m.containsKey(key))
            return m.get(key);
        for (int t = i + 1; t < s.length; t++) {
            int g = s[t] - s[i];
            if (g < k - 1)
                continue;
            if (g > k + 1) {
                m.put(key, false);
                return false;
            }
            if (f(s, t, g)) {
                m.put(key, true);
                return true;
            }
        }
        m.put(key, i == s.length - 1);
        return i == s.length - 1;
    }
}