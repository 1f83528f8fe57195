# wanted: kept_state; most stones: 3
def canCross(stones, position=0, k=0, dead_ends=set()):
    if position == stones[-1]:
        return True
    if (position, k) in dead_ends:
        return False
    for jump in range(max(1, k - 1), k + 2):
        if position + jump in stones and canCross(stones, position + jump, jump):
            return True
    dead_ends.add((position, k))
    return False
