//! Makes a failing river smaller. It knows nothing of solutions: it only asks `fails`.

use anyhow::Result;

use crate::can_cross;

/// Prefixes shorter than this are tried one by one, as they fail by luck. Longer ones are halved.
const ONE_BY_ONE: usize = 40;
/// How many stones a long prefix may give up, to have the same answer as the whole river.
const SLACK: usize = 8;

/// The smallest river found that still `fails`, of at least 2 stones.
///
/// `fails` returns `None` once it has no budget left. Prefixes come first:
/// deleting a stone usually breaks the route, and a prefix never does.
pub async fn shrink(
    stones: Vec<u64>,
    fails: impl AsyncFnMut(&[u64]) -> Result<Option<bool>>,
) -> Result<Vec<u64>> {
    let mut shrinker = Shrinker {
        stones,
        fails,
        has_budget: true,
    };
    loop {
        let before = shrinker.stones.clone();
        shrinker.cut_to_a_prefix().await?;
        shrinker.delete_stones().await?;
        shrinker.narrow_gaps().await?;
        if shrinker.stones == before {
            return Ok(before);
        }
    }
}

struct Shrinker<F> {
    /// The smallest failing river so far.
    stones: Vec<u64>,
    fails: F,
    has_budget: bool,
}

impl<F: AsyncFnMut(&[u64]) -> Result<Option<bool>>> Shrinker<F> {
    async fn is_failing(&mut self, stones: &[u64]) -> Result<bool> {
        let answer = (self.fails)(stones).await?;
        self.has_budget = answer.is_some();
        Ok(answer == Some(true))
    }

    /// Says whether it was kept.
    async fn keep_if_failing(&mut self, smaller: Vec<u64>) -> Result<bool> {
        let is_kept = smaller.len() >= 2 && self.is_failing(&smaller).await?;
        if is_kept {
            self.stones = smaller;
        }
        Ok(is_kept)
    }

    async fn cut_to_a_prefix(&mut self) -> Result<()> {
        let whole = self.stones.clone();
        for length in 2..whole.len().min(ONE_BY_ONE) {
            if self.keep_if_failing(whole[..length].to_vec()).await? {
                return Ok(());
            }
        }

        // A prefix that ends on a dead end has another answer, and would hide a failure on the way
        // to it.
        let answer = can_cross(&whole);
        let prefix_near = |length: usize| {
            for shorter in (length - SLACK..=length).rev() {
                if can_cross(&whole[..shorter]) == answer {
                    return &whole[..shorter];
                }
            }
            &whole[..length]
        };
        let is_enough = async |length| self.is_failing(prefix_near(length)).await;
        let length = least(ONE_BY_ONE - 1, whole.len(), is_enough).await?;
        if length < whole.len() {
            self.stones = prefix_near(length).to_vec();
        }
        Ok(())
    }

    /// Runs of half the river first, and single stones last.
    async fn delete_stones(&mut self) -> Result<()> {
        let mut width = self.stones.len() / 2;
        while width > 0 {
            let mut start = 1;
            while start + width <= self.stones.len() && self.has_budget {
                if !self.delete_run(start, start + width).await? {
                    start += width;
                }
            }
            width /= 2;
        }
        Ok(())
    }

    /// Tries the river without these stones, and then without the water that they spanned too.
    async fn delete_run(&mut self, start: usize, end: usize) -> Result<bool> {
        let deleted = [&self.stones[..start], &self.stones[end..]].concat();
        let span = self.stones[end - 1] - self.stones[start - 1];
        let closed_up = moved_closer(&deleted, start, span);
        if self.keep_if_failing(deleted).await? {
            return Ok(true);
        }
        self.keep_if_failing(closed_up).await
    }

    /// Takes all the water out of each gap, or else a half of it, a quarter, and so on.
    async fn narrow_gaps(&mut self) -> Result<()> {
        for stone in 1..self.stones.len() {
            let mut step = self.water_before(stone);
            while step > 0 && self.has_budget {
                let closer = moved_closer(&self.stones, stone, step);
                self.keep_if_failing(closer).await?;
                step = self.water_before(stone).min(step / 2);
            }
        }
        Ok(())
    }

    fn water_before(&self, stone: usize) -> u64 {
        self.stones[stone] - self.stones[stone - 1] - 1
    }
}

/// Moves every stone from `first` on towards the start.
fn moved_closer(stones: &[u64], first: usize, distance: u64) -> Vec<u64> {
    let mut moved = stones.to_vec();
    for position in &mut moved[first..] {
        *position -= distance;
    }
    moved
}

/// The least number that `is_enough`, if `too_few` is not and `enough` is.
pub async fn least(
    mut too_few: usize,
    mut enough: usize,
    mut is_enough: impl AsyncFnMut(usize) -> Result<bool>,
) -> Result<usize> {
    while too_few + 1 < enough {
        // Small numbers cost less, so it doubles up from them before it halves.
        let doubled = 2 * too_few + 1;
        let tried = too_few.midpoint(enough).min(doubled);
        if is_enough(tried).await? {
            enough = tried;
        } else {
            too_few = tried;
        }
    }
    Ok(enough)
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;

    fn shrunk(stones: &[u64], fails: impl Fn(&[u64]) -> Option<bool>) -> Vec<u64> {
        let shrinking = shrink(stones.to_vec(), async |stones| Ok(fails(stones)));
        block_on(shrinking).unwrap()
    }

    fn has_a_gap_over(width: u64, stones: &[u64]) -> bool {
        stones.windows(2).any(|pair| pair[1] - pair[0] > width)
    }

    #[test]
    fn it_finds_a_threshold_in_a_long_river() {
        let triangle: Vec<u64> = (0..300).map(|jumps| jumps * (jumps + 1) / 2).collect();
        let needs_a_long_jump =
            |stones: &[u64]| Some(can_cross(stones).unwrap() && has_a_gap_over(100, stones));
        assert_eq!(shrunk(&triangle, needs_a_long_jump), triangle[..102]);
    }

    #[test]
    fn it_deletes_stones_and_closes_gaps() {
        let stones: Vec<u64> = (0..500).chain([9_000, 9_001]).collect();
        let has_a_wide_gap = |stones: &[u64]| Some(has_a_gap_over(36, stones));
        assert_eq!(shrunk(&stones, has_a_wide_gap), [0, 37]);
    }

    #[test]
    fn with_no_budget_the_river_stays() {
        let long: Vec<u64> = (0..1_000_000).map(|index| index * 3).collect();
        assert_eq!(shrunk(&long, |_| None), long);
    }
}
