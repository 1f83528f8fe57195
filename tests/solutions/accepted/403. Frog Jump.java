// wanted: accepted; repairs: package_line 2, unneeded_import 4, unneeded_import 5, unused_code 7, own_tests 9
package leetcode.hard;

import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.*;

@Problem(number = 403)
public class FrogJump {
    public static void main(String[] args) {
        System.out.println(new FrogJump().new Solution().canCross(Helper.parse("[0,1]")));
    }

    @Test
    void example() {
        assertTrue(crosses(0, 1));
    }

    private boolean crosses(int... stones) {
        return new Solution().canCross(stones);
    }

    //leetcode submit region begin(Prohibit modification and deletion)
    class Solution {
        private final Set<Pair<Integer, Integer>> seen = new HashSet<>();

        public boolean canCross(int[] stones) {
            return canCross(stones, 0, 0);
        }

        private boolean canCross(int[] stones, int stone, int k) {
            System.out.println("at " + stone + " {");
            if (stone == stones.length - 1) return true;
            if (!seen.add(new Pair<>(stone, k))) return false;
            for (int jump = Math.max(1, k - 1); jump <= k + 1; jump++) {
                int next = Arrays.binarySearch(stones, stones[stone] + jump);
                if (next > 0 && canCross(stones, next, jump)) return true;
            }
            return false;
        }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}
