// wanted: wrong_answer; most stones: 6; mistake: gives_up_at_a_stone
func canCross(stones []int) bool {
	arrivals := map[int]map[int]bool{0: {0: true}}
	for _, stone := range stones {
		if len(arrivals[stone]) == 0 {
			return false
		}
		for k := range arrivals[stone] {
			for jump := max(1, k-1); jump <= k+1; jump++ {
				if arrivals[stone+jump] == nil {
					arrivals[stone+jump] = map[int]bool{}
				}
				arrivals[stone+jump][jump] = true
			}
		}
	}
	return true
}
