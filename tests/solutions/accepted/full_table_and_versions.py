# wanted: accepted
class Solution:
    def canCross(self, stones):
        return True


class Solution:
    def canCross(self, stones):
        table = [[False] * 2001 for _ in range(2001)]
        table[0][0] = True
        for to in range(1, len(stones)):
            for start in range(to - 1, -1, -1):
                k = stones[to] - stones[start]
                if k > start + 1:
                    break
                table[to][k] = table[start][k - 1] or table[start][k] or table[start][k + 1]
        return any(table[len(stones) - 1])
