# wanted: wrong_answer; most stones: 3; mistake: never_repeats
class Solution:
    def canCross(self, stones):
        came = {stone: set() for stone in stones}
        came[0].add(0)
        for stone in stones:
            for k in came[stone]:
                for step in (k - 1, k + 1):
                    if step > 0 and stone + step in came:
                        came[stone + step].add(step)
        return len(came[stones[-1]]) > 0
