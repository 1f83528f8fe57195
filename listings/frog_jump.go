package main

// The plain sweep. The page shows no Go, so this serves only to show that the toolchain works.
func canCross(stones []int) bool {
	arrivals := map[int]map[int]bool{}
	for _, stone := range stones {
		arrivals[stone] = map[int]bool{}
	}
	arrivals[0][0] = true
	for _, stone := range stones {
		for k := range arrivals[stone] {
			for jump := k - 1; jump <= k+1; jump++ {
				if jump > 0 && arrivals[stone+jump] != nil {
					arrivals[stone+jump][jump] = true
				}
			}
		}
	}
	return len(arrivals[stones[len(stones)-1]]) > 0
}
