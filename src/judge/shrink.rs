//! Makes a failing river smaller. It knows nothing of solutions: it only asks `fails`.

use std::cell::Cell;

use anyhow::Result;

use crate::can_cross;

/// The smallest river found that still `fails`, of at least 2 stones.
///
/// `fails` returns `None` once it has no budget left. Prefixes come first:
/// deleting a stone usually breaks the route, and a prefix never does.
pub async fn shrink(
    mut stones: Vec<u64>,
    mut fails: impl AsyncFnMut(&[u64]) -> Result<Option<bool>>,
) -> Result<Vec<u64>> {
    let has_budget = Cell::new(true);
    let mut fails = async |stones: &[u64]| -> Result<bool> {
        let answer = fails(stones).await?;
        has_budget.set(answer.is_some());
        Ok(answer == Some(true))
    };
    loop {
        let before = stones.clone();
        stones.truncate(shortest_failing_prefix(&stones, &mut fails).await?);
        let mut keep_if_failing =
            async |stones: &mut Vec<u64>, smaller: Vec<u64>| -> Result<bool> {
                let failing = smaller.len() >= 2 && fails(&smaller).await?;
                if failing {
                    *stones = smaller;
                }
                Ok(failing)
            };

        let mut width = stones.len() / 2;
        while width > 0 {
            let mut start = 1;
            while start + width <= stones.len() && has_budget.get() {
                let [deleted, closed_up] =
                    [false, true].map(|close_up| without(&stones, start, width, close_up));
                if !keep_if_failing(&mut stones, deleted).await?
                    && !keep_if_failing(&mut stones, closed_up).await?
                {
                    start += width;
                }
            }
            width /= 2;
        }
        for index in 1..stones.len() {
            let mut step = stones[index] - stones[index - 1] - 1;
            while step > 0 && has_budget.get() {
                let closer = stones
                    .iter()
                    .enumerate()
                    .map(|(at, &stone)| if at < index { stone } else { stone - step })
                    .collect();
                keep_if_failing(&mut stones, closer).await?;
                step = (step / 2).min(stones[index] - stones[index - 1] - 1);
            }
        }
        if stones == before {
            return Ok(stones);
        }
    }
}

/// Short prefixes one by one, as they fail by luck; long ones by halving.
async fn shortest_failing_prefix(
    stones: &[u64],
    fails: &mut impl AsyncFnMut(&[u64]) -> Result<bool>,
) -> Result<usize> {
    const ONE_BY_ONE: usize = 40;
    for length in 2..stones.len().min(ONE_BY_ONE) {
        if fails(&stones[..length]).await? {
            return Ok(length);
        }
    }
    // A prefix that ends on a dead end has another answer, and would hide a failure on the way to it.
    let answer = can_cross(stones);
    let like_the_whole = |length: usize| {
        (length - 8..=length)
            .rfind(|&length| can_cross(&stones[..length]) == answer)
            .unwrap_or(length)
    };
    let length = least(ONE_BY_ONE - 1, stones.len(), async |length| {
        fails(&stones[..like_the_whole(length)]).await
    })
    .await?;
    Ok(if length < stones.len() {
        like_the_whole(length)
    } else {
        length
    })
}

/// The least number that `is_enough`, if `too_few` is not and `enough` is. Small ones are tried first, as they cost less.
pub async fn least(
    mut too_few: usize,
    mut enough: usize,
    mut is_enough: impl AsyncFnMut(usize) -> Result<bool>,
) -> Result<usize> {
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough).min(2 * too_few + 1);
        *(if is_enough(middle).await? {
            &mut enough
        } else {
            &mut too_few
        }) = middle;
    }
    Ok(enough)
}

/// Leaves out `width` stones, and if `close_up`, the water that they spanned too.
fn without(stones: &[u64], start: usize, width: usize, close_up: bool) -> Vec<u64> {
    let shift = if close_up {
        stones[start + width - 1] - stones[start - 1]
    } else {
        0
    };
    stones[..start]
        .iter()
        .copied()
        .chain(stones[start + width..].iter().map(|stone| stone - shift))
        .collect()
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;

    #[test]
    fn it_finds_a_threshold_in_a_long_river() {
        let triangle: Vec<u64> = (0..300).map(|jumps| jumps * (jumps + 1) / 2).collect();
        let needs_a_long_jump = async |stones: &[u64]| {
            Ok(Some(
                can_cross(stones)? && stones.windows(2).any(|pair| pair[1] - pair[0] > 100),
            ))
        };
        assert_eq!(
            block_on(shrink(triangle.clone(), needs_a_long_jump)).unwrap(),
            triangle[..102]
        );
    }

    #[test]
    fn it_deletes_stones_and_closes_gaps() {
        let has_a_wide_gap =
            async |stones: &[u64]| Ok(Some(stones.windows(2).any(|pair| pair[1] - pair[0] >= 37)));
        assert_eq!(
            block_on(shrink(
                (0..500).chain([9_000, 9_001]).collect(),
                has_a_wide_gap
            ))
            .unwrap(),
            [0, 37]
        );
    }

    #[test]
    fn with_no_budget_the_river_stays() {
        let long: Vec<u64> = (0..1_000_000).map(|index| index * 3).collect();
        assert_eq!(
            block_on(shrink(long.clone(), async |_| Ok(None))).unwrap(),
            long
        );
    }
}
