//! The ways in which a river can be large.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::River;

/// The names in JSON are released, and must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The most stones that one jump passes over.
    StonesPassedOver,
    /// The most arrivals on one stone.
    Arrivals,
    /// The longest jump.
    Speed,
    /// The most jumps that the frog can make in a row.
    Jumps,
    Stones,
    /// That of the last stone.
    Position,
}

/// A jump that the frog can make.
struct Landing {
    stone: usize,
    jump: u64,
    stones_passed_over: usize,
    /// The most jumps that a route can have, if it ends with this one.
    jump_count: usize,
}

impl Measure {
    /// Every jump that the frog can make counts, as a solution may try any of them.
    pub fn of(self, river: &River) -> usize {
        let stones = river.stones();
        let most = |size_of: fn(&Landing) -> usize| {
            let greatest = landings(stones).iter().map(size_of).max();
            greatest.unwrap_or(0)
        };
        match self {
            Self::StonesPassedOver => most(|landing| landing.stones_passed_over),
            Self::Arrivals => most_arrivals(stones),
            Self::Speed => most(|landing| landing.jump as usize),
            Self::Jumps => most(|landing| landing.jump_count),
            Self::Stones => stones.len(),
            Self::Position => usize::try_from(river.last_stone()).unwrap_or(usize::MAX),
        }
    }
}

fn most_arrivals(stones: &[u64]) -> usize {
    let mut counts = vec![0; stones.len()];
    for landing in landings(stones) {
        counts[landing.stone] += 1;
    }
    counts.into_iter().max().unwrap_or(0)
}

/// Each once, by the plain method.
fn landings(stones: &[u64]) -> Vec<Landing> {
    // For each stone, the jumps that the frog may try from it, and the most jumps before each.
    let mut to_try = vec![BTreeMap::<u64, usize>::new(); stones.len()];
    to_try[0].insert(1, 0);

    let mut landings = Vec::new();
    for from in 0..stones.len() {
        for (jump, jumps_before) in std::mem::take(&mut to_try[from]) {
            let Ok(to) = stones.binary_search(&(stones[from] + jump)) else {
                continue;
            };
            let jump_count = jumps_before + 1;
            landings.push(Landing {
                stone: to,
                jump,
                stones_passed_over: to - from - 1,
                jump_count,
            });
            for next_jump in (jump - 1).max(1)..=jump + 1 {
                let most_before = to_try[to].entry(next_jump).or_default();
                *most_before = jump_count.max(*most_before);
            }
        }
    }
    landings
}
