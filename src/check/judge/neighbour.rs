//! For a wrong answer, the nearest river that the solution gets right. It needs no model of the
//! mistake.

use anyhow::Result;

use super::pace::Budget;
use super::rivers::GREATEST_POSITION;
use super::subject::Subject;
use super::verdict::{Failure, Verdict};
use crate::River;

/// How many of the last stones are changed, one at a time.
const STONES_TO_CHANGE: usize = 40;
/// How many of those rivers are tried, for each answer.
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

    // One with the same answer says more: there the solution changes its mind, and the river
    // does not.
    let answer = river.can_cross();
    let neighbours = one_change_away(river.stones()).into_iter();
    let (same_answer, other_answer): (Vec<River>, Vec<River>) =
        neighbours.partition(|near| near.can_cross() == answer);

    subject.renew_patience();
    for mut candidates in [same_answer, other_answer] {
        candidates.truncate(subject.pace.allows(CALLS));
        for near in candidates {
            if subject.has_patience() && subject.is_right_on(&near).await? {
                return Ok(Some(near));
            }
        }
    }
    Ok(nearest_on_record(river, subject))
}

fn nearest_on_record(river: &River, subject: &Subject) -> Option<River> {
    let mut right = Vec::new();
    for (other, reply) in &subject.replies {
        if reply.is_right(other) {
            right.push(other);
        }
    }
    // The stones break a tie, as the record has no order.
    let nearest = right
        .into_iter()
        .min_by_key(|other| (distance(river, other), other.stones()));
    nearest.cloned()
}

/// How many stones are in just one of the two rivers.
fn distance(river: &River, other: &River) -> usize {
    let is_shared = |position: &&u64| river.stones().binary_search(position).is_ok();
    let shared = other.stones().iter().filter(is_shared).count();
    river.stones().len() + other.stones().len() - 2 * shared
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
