# wanted: wrong_answer; most stones: 5; mistake: stone_without_jump
class Solution:
    def canCross(self, stones):
        seen = set()

        def search(position, k):
            print("at", position, "after", k)
            if position == stones[-1]:
                return True
            seen.add(position)
            for jump in (k - 1, k, k + 1):
                to = position + jump
                if jump > 0 and to in stones and to not in seen and search(to, jump):
                    return True
            return False

        return search(0, 0)
