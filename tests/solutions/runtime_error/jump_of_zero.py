# wanted: runtime_error; most stones: 3; mistake: jump_of_zero; line: 8
class Solution:
    def canCross(self, stones):
        @cache
        def search(position, k):
            if position == stones[-1]:
                return True
            return any(search(position + jump, jump) for jump in (k + 1, k, k - 1) if position + jump in stones)

        return stones[1] == 1 and search(1, 1)
