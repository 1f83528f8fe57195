// wanted: too_new
func canCross(stones []int) bool {
	for range 3 {
	}
	n := 2
	for i := range n {
		_ = i
	}
	at := map[int]map[int]bool{}
	for _, s := range stones {
		at[s] = map[int]bool{}
	}
	at[0][0] = true
	for _, s := range stones {
		for k := range at[s] {
			for j := k - 1; j <= k+1; j++ {
				if j > 0 && at[s+j] != nil {
					at[s+j][j] = true
				}
			}
		}
	}
	return len(at[stones[len(stones)-1]]) > 0
}
