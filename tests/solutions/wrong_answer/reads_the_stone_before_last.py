# wanted: wrong_answer; most stones: 2; mistake: stops_one_short
class Solution:
    def canCross(self, stones):
        came = {stone: set() for stone in stones}
        came[0].add(0)
        for stone in stones:
            for k in came[stone]:
                for step in (k - 1, k, k + 1):
                    if step > 0 and stone + step in came:
                        came[stone + step].add(step)
        return len(came[stones[len(stones) - 2]]) > 0
