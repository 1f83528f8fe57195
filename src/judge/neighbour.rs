//! For a wrong answer, the nearest river that the solution gets right. It needs no model of the mistake.

use anyhow::Result;

use super::subject::Subject;
use super::verdict::{Failure, Verdict};
use crate::River;

/// How many of the last stones are changed, one at a time, and how many of those rivers are tried.
const STONES_TO_CHANGE: usize = 40;
const CALLS: [usize; 3] = [150, 40, 12];

pub async fn nearest_right(failure: &Failure, subject: &mut Subject<'_>) -> Result<Option<River>> {
    let Some(river) = failure
        .river
        .as_ref()
        .filter(|_| failure.verdict == Verdict::WrongAnswer)
    else {
        return Ok(None);
    };
    // One with the same answer says more: there the solution changes its mind, and the river does not.
    let (same, other): (Vec<_>, Vec<_>) =
        one_change_away(river.stones()).partition(|near| near.can_cross() == river.can_cross());
    subject.renew_patience();
    for candidates in [same, other] {
        for near in candidates.into_iter().take(subject.pace.allows(CALLS)) {
            if subject.has_patience() && subject.reply(&near).await?.is_right(&near) {
                return Ok(Some(near));
            }
        }
    }
    let distance = |other: &River| {
        let shared = other
            .stones()
            .iter()
            .filter(|position| river.stones().binary_search(position).is_ok())
            .count();
        river.stones().len() + other.stones().len() - 2 * shared
    };
    let right = subject
        .replies
        .iter()
        .filter(|(other, reply)| reply.is_right(other))
        .map(|(other, _)| other);
    Ok(right
        .min_by_key(|other| (distance(other), other.stones()))
        .cloned())
}

/// With a stone left out, then with one moved by 1, then with one more.
fn one_change_away(stones: &[u64]) -> impl Iterator<Item = River> {
    let changed = stones.len().saturating_sub(STONES_TO_CHANGE).max(1)..stones.len();
    let splice = move |at: usize, out: usize, new: &[u64]| {
        [&stones[..at], new, &stones[at + out..]].concat()
    };
    let left_out = changed.clone().map(move |at| splice(at, 1, &[]));
    let moved = changed
        .clone()
        .rev()
        .flat_map(move |at| [stones[at] - 1, stones[at] + 1].map(|to| splice(at, 1, &[to])));
    let added = changed.flat_map(move |at| {
        [
            splice(at, 0, &[stones[at - 1] + 1]),
            splice(at, 0, &[stones[at] - 1]),
        ]
    });
    // The judge's rivers must fit every language, and the puzzle asks for two stones.
    let fits = move |near: &Vec<u64>| {
        near.len() >= 2 && near[near.len() - 1] <= stones[stones.len() - 1].max(i32::MAX as u64)
    };
    left_out
        .chain(moved)
        .chain(added)
        .filter(fits)
        .filter_map(|near| River::new(near).ok())
}
