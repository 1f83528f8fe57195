// wanted: compile_error; line: 3
func canCross(stones []int) bool {
	last := stones[len(stones)-1]
	return true
}
