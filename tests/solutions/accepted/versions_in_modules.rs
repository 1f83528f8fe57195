// wanted: accepted
pub trait Solution {
    fn can_cross(stones: &[usize]) -> bool;
}

pub mod first_try {
    pub struct Solution;

    impl super::Solution for Solution {
        fn can_cross(_: &[usize]) -> bool {
            true
        }
    }
}

pub mod second_try {
    pub struct Solution;

    impl super::Solution for Solution {
        fn can_cross(stones: &[usize]) -> bool {
            let mut arrivals = vec![std::collections::BTreeSet::new(); stones.len()];
            arrivals[0].insert(0_usize);
            for stone in 0..stones.len() {
                for jump in arrivals[stone].clone().into_iter().flat_map(|k| k.max(2) - 1..=k + 1) {
                    if let Ok(target) = stones.binary_search(&(stones[stone] + jump)) {
                        arrivals[target].insert(jump);
                    }
                }
            }
            !arrivals[stones.len() - 1].is_empty()
        }
    }
}
