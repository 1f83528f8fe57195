use std::collections::HashSet;

#[derive(Default)]
struct Frog {
    is_stone: HashSet<i32>,
    last: i32,
    memo: HashSet<(i32, i32)>,
}

impl Frog {
    fn search(&mut self, stone: i32, k: i32) -> bool {
        if stone == self.last {
            return true; // crossed
        }
        if self.memo.contains(&(stone, k)) {
            return false; // known
        }
        for jump in (k - 1).max(1)..=k + 1 {
            if !self.is_stone.contains(&(stone + jump)) {
                continue; // water
            }
            let crosses = self.search(stone + jump, jump); // call
            if crosses {
                return true;
            }
        }
        self.memo.insert((stone, k)); // remember
        false // dead end
    }
}

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let mut frog = Frog::default();
        frog.is_stone.extend(&stones);
        frog.last = stones[stones.len() - 1];
        frog.search(0, 0) // start
    }
}
