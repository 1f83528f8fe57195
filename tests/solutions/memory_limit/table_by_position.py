# wanted: memory_limit; most stones: 2; mistake: sized_by_position
class Solution:
    def canCross(self, stones):
        arrivals = [()] * (stones[-1] + 1)
        arrivals[0] = (0,)
        for stone in stones:
            for jump in {jump for k in arrivals[stone] for jump in (k - 1, k, k + 1)}:
                if 0 < jump <= stones[-1] - stone:
                    arrivals[stone + jump] += (jump,)
        return bool(arrivals[-1])
