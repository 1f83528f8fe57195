# wanted: wrong_answer; most stones: 6; mistake: overshoots
class Solution:
    def canCross(self, stones):
        here = set(stones)

        @cache
        def go(at, k):
            if at >= stones[-1]:
                return True
            if at not in here:
                return False
            return any(go(at + j, j) for j in (k - 1, k, k + 1) if j > 0)

        return go(0, 0)
