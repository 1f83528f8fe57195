//! For a wrong answer, a river one change away that the solution gets right. It needs no model of
//! the mistake.
//!
//! Such a river is worth showing only if the change should have made no difference, and yet the
//! solution changes its answer.

use anyhow::Result;

use super::pace::Budget;
use super::rivers::GREATEST_POSITION;
use super::subject::Subject;
use super::verdict::{Failure, Verdict};
use crate::River;
use crate::puzzle::text::answer;

/// How many of the last stones are changed, one at a time.
const STONES_TO_CHANGE: usize = 40;
/// A solution that needs a longer river to fail has already made every kind of jump, so the last
/// one is not to blame.
const MOST_STONES_TO_BLAME_A_JUMP: usize = 12;
/// How many of those rivers are tried.
const CALLS: Budget = Budget {
    quick: 150,
    heavy: 40,
    ponderous: 12,
};

pub async fn nearest_right(failure: &Failure, subject: &mut Subject<'_>) -> Result<Option<River>> {
    let Some(river) = &failure.river else {
        return Ok(None);
    };
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }

    let mut candidates = one_change_away(river.stones());
    candidates.retain(|near| would_teach(river, near));
    candidates.truncate(subject.pace.allows(CALLS));

    subject.renew_patience();
    for near in candidates {
        if subject.has_patience() && subject.is_right_on(&near).await? {
            return Ok(Some(near));
        }
    }
    Ok(None)
}

/// Whether being right on `near` would say anything of why a solution is wrong on `failing`.
fn would_teach(failing: &River, near: &River) -> bool {
    // Where the answer changes, the solution is right by saying just what it said before.
    if near.can_cross() != failing.can_cross() {
        return false;
    }
    // With no first jump there is nothing to compare.
    if !is_reached(1, failing) || !is_reached(1, near) {
        return false;
    }
    // A frog that is stopped sooner never gets to the place where the solution goes wrong.
    if !near.can_cross() && furthest(near) < furthest(failing) {
        return false;
    }
    match (only_in(failing, near), only_in(near, failing)) {
        (Some(gone), Some(added)) => is_reached(gone, failing) || is_reached(added, near),
        (None, Some(added)) => is_reached(added, near),
        // Without its last stone, a river points at the last jump, if the frog makes that.
        (Some(gone), None) if gone == failing.last_stone() => {
            failing.can_cross() && failing.stones().len() <= MOST_STONES_TO_BLAME_A_JUMP
        }
        // Here even a stone out of reach is news, as it should not matter.
        (Some(_), None) => true,
        (None, None) => false,
    }
}

/// The first position that `one` has and `other` lacks.
fn only_in(one: &River, other: &River) -> Option<u64> {
    let mut positions = one.stones().iter().copied();
    positions.find(|position| other.stones().binary_search(position).is_err())
}

fn is_reached(position: u64, river: &River) -> bool {
    let Ok(stone) = river.stones().binary_search(&position) else {
        return false;
    };
    River::new(&river.stones()[..=stone]).is_ok_and(|so_far| so_far.can_cross())
}

fn furthest(river: &River) -> u64 {
    match answer::shortest(river) {
        Ok(_) => river.last_stone(),
        Err(stuck) => stuck.furthest(),
    }
}

/// With a stone left out, then with one moved by 1, then with one more.
fn one_change_away(stones: &[u64]) -> Vec<River> {
    let first = stones.len().saturating_sub(STONES_TO_CHANGE).max(1);
    let mut changed = Vec::new();
    for stone in first..stones.len() {
        let mut near = stones.to_vec();
        near.remove(stone);
        changed.push(near);
    }
    for stone in (first..stones.len()).rev() {
        for position in [stones[stone] - 1, stones[stone] + 1] {
            let mut near = stones.to_vec();
            near[stone] = position;
            changed.push(near);
        }
    }
    for stone in first..stones.len() {
        for position in [stones[stone - 1] + 1, stones[stone] - 1] {
            let mut near = stones.to_vec();
            near.insert(stone, position);
            changed.push(near);
        }
    }

    // The judge's rivers must fit every language, and the puzzle asks for two stones.
    let greatest = stones[stones.len() - 1].max(GREATEST_POSITION);
    changed.retain(|near| near.len() >= 2 && near[near.len() - 1] <= greatest);
    // A change that puts two stones in one place makes no river.
    let rivers = changed.into_iter().filter_map(|near| River::new(near).ok());
    rivers.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn teaches(failing: &str, near: &str) -> bool {
        would_teach(&failing.parse().unwrap(), &near.parse().unwrap())
    }

    #[test]
    fn a_change_that_should_make_no_difference_teaches() {
        assert!(teaches("0,1,2,3,6", "0,1,3,6"), "a second arrival");
        assert!(teaches("0,1,3,6,7,8", "0,1,3,6,8"), "a stone out of reach");
        assert!(teaches("0,1,2", "0,1,3"), "another last jump");
    }

    #[test]
    fn a_river_that_is_right_for_a_trivial_reason_does_not() {
        assert!(!teaches("0,1,4", "0,1,3"), "the other answer");
        assert!(!teaches("0,2", "0,3"), "no first jump in either");
        assert!(!teaches("0,1,3,6,7", "0,3,6,7"), "no first jump");
        assert!(!teaches("0,1,3,6,7", "0,1,6,7"), "stopped sooner");
        assert!(!teaches("0,1,4", "0,1,5"), "neither stone is reached");
        assert!(!teaches("0,1,5", "0,1,4,5"), "the new stone is not reached");
        assert!(!teaches("0,1,4,5", "0,1,4"), "another goal out of reach");
        assert!(!teaches("0..99", "0..98"), "a long river, cut short");
    }
}
