// wanted: accepted
func canCross(stones []int) bool {
	seen := map[[2]int]struct{}{}
	var search func(stone, k int) bool
	search = func(stone, k int) bool {
		fmt.Print(stone)
		if _, known := seen[[2]int{stone, k}]; known || stone == len(stones)-1 {
			return !known
		}
		seen[[2]int{stone, k}] = struct{}{}
		for jump := max(1, k-1); jump <= k+1; jump++ {
			next := sort.SearchInts(stones, stones[stone]+jump)
			if next < len(stones) && stones[next] == stones[stone]+jump && search(next, jump) {
				return true
			}
		}
		return false
	}
	return search(0, 0)
}
