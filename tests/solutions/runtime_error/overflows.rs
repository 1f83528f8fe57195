// wanted: runtime_error; most stones: 2; line: 5
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let k = stones.len() - 2;
        k - 1 > 0
    }
}
