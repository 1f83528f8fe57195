# wanted: wrong_answer; most stones: 5; mistake: other_jumps
class Solution:
    def canCross(self, stones):
        here = set(stones)

        @cache
        def go(at, k):
            if at == stones[-1]:
                return True
            return any(go(at + j, j) for j in range(k - 2, k + 2) if j > 0 and at + j in here)

        return stones[1] == 1 and go(1, 1)
