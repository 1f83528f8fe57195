# wanted: accepted
# @lc app=leetcode id=403 lang=python3
# def canCross(self): this one is only a comment


# @lc code=start
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        is_stone = set(stones)

        @cache
        def search(position, k):
            print("at", position, end="")
            jumps = (jump for jump in (k - 1, k, k + 1) if jump > 0 and position + jump in is_stone)
            return position == stones[-1] or any(search(position + jump, jump) for jump in jumps)

        return search(0, 0)


# @lc code=end
