use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        // For each stone, the jumps that arrive on it.
        let mut arrivals: HashMap<i32, HashSet<i32>> =
            stones.iter().map(|&s| (s, HashSet::new())).collect();
        arrivals.insert(0, HashSet::from([0])); // start
        let last = stones.len() - 1;
        for stone in &stones[..last] {
            for k in arrivals[stone].clone() {
                for jump in (k - 1).max(1)..=k + 1 {
                    let to = stone + jump;
                    let Some(target) = arrivals.get_mut(&to) else {
                        continue; // water
                    };
                    target.insert(jump); // lands
                }
            }
        }
        !arrivals[&stones[last]].is_empty() // verdict
    }
}
