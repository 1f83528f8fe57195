// wanted: accepted; repairs: package_line 2, unneeded_import 3, unneeded_import 4, unused_code 6, own_tests 7
package a.b;
import org.junit.jupiter.api.*;
import org.slf4j.Logger;
public class 青蛙Test {
    private static final Logger log = LoggerFactory.getLogger(青蛙Test.class);
    @BeforeEach
    void up() {
        Assertions.x();
    }
    class 内部 {
        boolean canCross(List<Integer> stones) {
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
        boolean canCross(int gap) {
            return true;
        }
    }
}
