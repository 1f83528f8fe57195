// wanted: accepted; repairs: package_line 6
use std::collections::BTreeSet;

pub struct Solution;

impl super::Solution for Solution {
    fn can_cross(stones: Vec<i32>) -> bool {
        sweep::<'static>(&stones, '}')
    }
}

fn sweep<'a: 'a>(stones: &[i32], _brace: char) -> bool {
    let mut states = BTreeSet::from([(0, 0)]);
    while let Some((position, k)) = states.pop_first() {
        if Some(&position) == stones.last() {
            return true;
        }
        let landings = ((k - 1).max(1)..=k + 1).map(|jump| (position + jump, jump));
        states.extend(landings.filter(|state| stones.binary_search(&state.0).is_ok()));
    }
    false
}

fn main() {
    println!("{}", Solution::can_cross(vec![0, 1]));
}
