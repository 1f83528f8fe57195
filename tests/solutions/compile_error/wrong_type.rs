// wanted: compile_error; line: 4
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        stones.len()
    }
}
