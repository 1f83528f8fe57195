# wanted: accepted; repairs: python_2 6, python_2 16
class Solution(object):
    def canCross(self, stones):
        arrivals = dict((stone, set()) for stone in stones)
        arrivals[0].add(0)
        for to in xrange(1, len(stones)):
            for start in xrange(to):
                k = stones[to] - stones[start]
                before = arrivals[stones[start]]
                if k - 1 in before or k in before or k + 1 in before:
                    arrivals[stones[to]].add(k)
        return len(arrivals[stones[-1]]) > 0


if __name__ == "__main__":
    print Solution().canCross([0, 1])
