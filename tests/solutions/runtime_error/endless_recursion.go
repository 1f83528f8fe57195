package main

func canCross(stones []int) bool {
	return !canCross(stones)
}
