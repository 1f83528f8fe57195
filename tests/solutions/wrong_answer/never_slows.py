# wanted: wrong_answer; most stones: 4; mistake: never_slows
def can_cross(stones):
    arrivals = defaultdict(set, {0: {0}})
    for stone in stones:
        for k in arrivals[stone]:
            for jump in range(max(1, k), k + 2):
                arrivals[stone + jump].add(jump)
    return bool(arrivals[stones[-1]])
