# wanted: compile_error; line: 3
class Solution:
    def canCross(self, stones)
        return True
