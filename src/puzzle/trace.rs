//! The plain method, one attempt at a time.
//!
//! It builds no table, so that it is lazy on a river of any length. It is also the oracle for the
//! engine and for the table in tests.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::River;

/// The rule of the puzzle: the jumps that may follow `arrival`.
pub(crate) fn jumps_after(arrival: u64) -> RangeInclusive<u64> {
    let shortest = arrival.saturating_sub(1).max(1);
    shortest..=arrival + 1
}

/// One attempt: the frog came to `stone` by a jump of `arrival`, and tries `jump`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The position that the frog jumps from.
    pub stone: u64,
    /// The jump that brought it there; 0 at the start.
    pub arrival: u64,
    /// The jump that it tries: at least 1, and within 1 of `arrival`.
    pub jump: u64,
    /// What it finds at `stone + jump`.
    pub outcome: Outcome,
}

/// How an attempt ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// On a stone, which gains this jump as an arrival.
    Lands,
    /// On a stone that already has this jump as an arrival.
    Known,
    /// Where there is no stone.
    Water,
}

impl River {
    /// Every attempt of the plain method: stones from left to right, and on each
    /// its arrivals and their jumps, shortest first. Nothing is tried from the last stone.
    ///
    /// Lazy, at O(log n) a step. There are O(n²) steps.
    ///
    /// ```
    /// use frog_jump::{Outcome, River};
    ///
    /// let river = River::new([0, 1, 3])?;
    /// let steps: Vec<_> = river.trace().map(|step| (step.stone, step.jump, step.outcome)).collect();
    /// assert_eq!(steps, [(0, 1, Outcome::Lands), (1, 1, Outcome::Water), (1, 2, Outcome::Lands)]);
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn trace(&self) -> impl Iterator<Item = Step> + '_ {
        let stones = self.stones();
        let mut arrivals = BTreeMap::from([(0, BTreeSet::from([0_u64]))]);
        stones[..stones.len() - 1].iter().flat_map(move |&stone| {
            let mut steps = Vec::new();
            for arrival in arrivals.remove(&stone).unwrap_or_default() {
                for jump in jumps_after(arrival) {
                    let outcome = if stones.binary_search(&(stone + jump)).is_err() {
                        Outcome::Water
                    } else if arrivals.entry(stone + jump).or_default().insert(jump) {
                        Outcome::Lands
                    } else {
                        Outcome::Known
                    };
                    steps.push(Step {
                        stone,
                        arrival,
                        jump,
                        outcome,
                    });
                }
            }
            steps
        })
    }
}
