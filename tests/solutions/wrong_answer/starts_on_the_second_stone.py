# wanted: wrong_answer; most stones: 2; mistake: two_stones
class Solution:
    def canCross(self, stones):
        if stones[1] != 1:
            return False
        here = set(stones)
        seen, todo = set(), [(1, 1)]
        while todo:
            at, k = todo.pop()
            for j in (k - 1, k, k + 1):
                if j > 0 and at + j in here and (at + j, j) not in seen:
                    if at + j == stones[-1]:
                        return True
                    seen.add((at + j, j))
                    todo.append((at + j, j))
        return False
