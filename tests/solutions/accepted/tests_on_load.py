# wanted: accepted; repairs: unneeded_import 4, python_2 11, own_tests 16
import unittest

import a_test_framework_that_is_not_here as framework


def can_cross(stones):
    arrivals = defaultdict(set, {0: {0}})
    for stone in stones:
        for k in arrivals[stone]:
            for jump in xrange(max(1, k - 1), k + 2):
                arrivals[stone + jump].add(jump)
    return bool(arrivals[stones[-1]])


@framework.cases([0, 1])
def test_it(stones):
    assert can_cross(stones)


def main():
    while True:
        print(can_cross([int(word) for word in input().split()]))


assert not can_cross([0, 1])
main()
unittest.main()
