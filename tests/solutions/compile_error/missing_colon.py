class Solution:
    def canCross(self, stones)
        return True
