# wanted: time_limit; most stones: 48; mistake: no_memo
class Solution:
    def canCross(self, stones):
        if any(stones[i] - stones[i - 1] > i for i in range(1, len(stones))):
            return False
        is_stone = set(stones)

        def search(position, k):
            jumps = (jump for jump in (k + 1, k, k - 1) if jump > 0 and position + jump in is_stone)
            return position == stones[-1] or any(search(position + jump, jump) for jump in jumps)

        return search(0, 0)
