// wanted: accepted; repairs: older_edition 4
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let gen = 1;
        let _ = (gen, r"\");
        let mut seen = std::collections::HashSet::new();
        let mut todo = vec![(0i32, 0i32)];
        while let Some((p, k)) = todo.pop() {
            if Some(&p) == stones.last() {
                return true;
            }
            for j in (k - 1).max(1)..=k + 1 {
                if stones.binary_search(&(p + j)).is_ok() && seen.insert((p + j, j)) {
                    todo.push((p + j, j));
                }
            }
        }
        false
    }
}
