# wanted: wrong_answer; most stones: 7; mistake: jump_without_stone
class Solution:
    def canCross(self, stones):
        here = set(stones)
        failed = set()

        def go(at, k):
            if at == stones[-1]:
                return True
            if k in failed:
                return False
            for j in (k - 1, k, k + 1):
                if j > 0 and at + j in here and go(at + j, j):
                    return True
            failed.add(k)
            return False

        return go(0, 0)
