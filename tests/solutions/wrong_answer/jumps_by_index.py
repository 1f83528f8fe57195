# wanted: wrong_answer; most stones: 2; mistake: ignores_the_gaps
class Solution:
    def canCross(self, stones):
        @cache
        def go(i, k):
            if i >= len(stones):
                return False
            if i == len(stones) - 1:
                return True
            return any(go(i + j, j) for j in (k + 1, k, k - 1) if j > 0)

        return go(0, 0)
