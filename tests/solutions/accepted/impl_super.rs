// wanted: accepted; repairs: unneeded_import 5, package_line 7
//! A module of a larger crate.
#![allow(dead_code)]

use crate::helpers::*;

impl super::Solution {
    fn can_cross(stones: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        let mut stack = vec![(0, 0)];
        while let Some((position, k)) = stack.pop() {
            println!("at {position} after {}", k);
            for jump in (k - 1).max(1)..=k + 1 {
                if stones.binary_search(&(position + jump)).is_ok() && seen.insert((position + jump, jump)) {
                    stack.push((position + jump, jump));
                }
            }
        }
        seen.iter().any(|state| Some(&state.0) == stones.last())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn example() {
        assert!(crate::Solution::can_cross(parse("[0,1]")));
    }
}
