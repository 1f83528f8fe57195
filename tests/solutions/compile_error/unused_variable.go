func canCross(stones []int) bool {
	last := stones[len(stones)-1]
	return true
}
