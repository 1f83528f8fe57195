// wanted: accepted; repairs: package_line 2, unneeded_import 5, unneeded_import 6, unneeded_import 8, earlier_version 15, own_tests 36
package problem0403

import (
	"fmt"
	"testing"

	check "example.invalid/assertions"
)

type state struct{ position, k int }

type unused struct{ inner struct{ position int } }

func CanCross(stones []int) bool { return true }

// func canCross(stones []int) bool { is below.
func CanCross(stones []int) bool {
	arrivals := map[int]map[int]bool{}
	for _, stone := range stones {
		arrivals[stone] = map[int]bool{}
	}
	arrivals[0][0] = true
	for _, stone := range stones {
		for k := range arrivals[stone] {
			for _, next := range []state{{stone + k - 1, k - 1}, {stone + k, k}, {stone + k + 1, k + 1}} {
				if next.k > 0 && arrivals[next.position] != nil {
					arrivals[next.position][next.k] = true
				}
			}
		}
	}
	return len(arrivals[stones[len(stones)-1]]) > 0
}

func TestCanCross(t *testing.T) {
	check.True(t, CanCross([]int{0, 1}))
}

func main() {
	fmt.Println(CanCross([]int{0, 1}))
}
