// wanted: wrong_answer; most stones: 6; mistake: greedy
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let (mut position, mut k) = (0, 0);
        while let Some(jump) = [k + 1, k, k - 1].into_iter().find(|&jump| jump > 0 && stones.contains(&(position + jump))) {
            (position, k) = (position + jump, jump);
        }
        stones.last() == Some(&position)
    }
}
