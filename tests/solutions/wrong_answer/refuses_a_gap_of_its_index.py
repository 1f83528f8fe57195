# wanted: wrong_answer; most stones: 3; mistake: refuses_early
class Solution:
    def canCross(self, stones):
        for i in range(2, len(stones)):
            if stones[i] - stones[i - 1] >= i:
                return False
        came = {stone: set() for stone in stones}
        came[0].add(0)
        for stone in stones:
            for k in came[stone]:
                for step in (k - 1, k, k + 1):
                    if step > 0 and stone + step in came:
                        came[stone + step].add(step)
        return len(came[stones[-1]]) > 0
