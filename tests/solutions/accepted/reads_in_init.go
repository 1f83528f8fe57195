// wanted: accepted
package main

import "fmt"

var n int

func init() { fmt.Scan(&n) }
func init() { debug.SetGCPercent(200) }

type S struct{ X int }

func canCross(stones []int) bool {
	time := S{1}
	_ = time.X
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
