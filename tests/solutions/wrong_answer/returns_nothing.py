# wanted: wrong_answer; most stones: 2; mistake: returns_nothing
class Solution:
    def canCross(self, stones):
        @cache
        def search(position, k):
            jumps = [jump for jump in (k - 1, k, k + 1) if jump > 0 and position + jump in stones]
            return position == stones[-1] or any(search(position + jump, jump) for jump in jumps)

        search(0, 0)
