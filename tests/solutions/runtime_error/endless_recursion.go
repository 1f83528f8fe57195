// wanted: runtime_error; most stones: 2; line: 5
package main

func canCross(stones []int) bool {
	return !canCross(stones)
}
