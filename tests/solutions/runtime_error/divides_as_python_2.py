# wanted: runtime_error; most stones: 2; line: 4; remark: looks like Python 2
class Solution(object):
    def canCross(self, stones):
        stones[len(stones)/2]
        at = {s: set() for s in stones}
        at[0].add(0)
        for s in stones:
            for k in at[s]:
                for j in (k - 1, k, k + 1):
                    if j > 0 and s + j in at:
                        at[s + j].add(j)
        return bool(at[stones[-1]])
