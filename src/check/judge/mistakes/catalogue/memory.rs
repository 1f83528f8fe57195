//! Mistakes in what is remembered, and where.

use std::collections::HashSet;

use super::{Mistake, Model, behaves, returns};
use crate::check::judge::mistakes::behaviour::Behaviour;
use crate::check::judge::mistakes::keys::{self, Key};
use crate::check::judge::mistakes::models::{
    Arrivals, ORDERS, Order, START, State, crosses_keeping, has_no_hopeless_gap,
};
use crate::check::judge::mistakes::walks::{WALKS, Walk, with_key};

pub fn mistakes() -> Vec<Mistake> {
    vec![
        stone_without_jump(),
        jump_without_stone(),
        sum_as_key(),
        least_and_greatest(),
        square_table(),
    ]
}

fn stone_without_jump() -> Mistake {
    let hint = "remembers the stone but not the jump that reached it";
    let mut models = keyed_by(&[keys::STONE]);
    models.push(keeping(|least, _| Arrivals::from([least])));
    models.push(keeping(|_, greatest| Arrivals::from([greatest])));
    Mistake::new("stone_without_jump", hint, models)
}

fn jump_without_stone() -> Mistake {
    let hint = "remembers the jump but not the stone, in its memo's key";
    // The others only ever speed up. So can a solution with no memo, and such a model would mislead.
    let can_slow_down = |ends_first: bool, walk| ends_first || walk == Walk::MarksOnFailing;
    let models = searches_with(keys::JUMP, can_slow_down);
    Mistake::new("jump_without_stone", hint, models)
}

fn sum_as_key() -> Mistake {
    shared_key(&[keys::POSITION_PLUS_JUMP, keys::INDEX_PLUS_JUMP])
}

pub fn shared_key(keys: &[Key]) -> Mistake {
    let hint = "has a memo key that two different states share, as a sum, joined digits or too \
                few bits can. Make the key the pair of stone and jump";
    Mistake::new("memo_key", hint, keyed_by(keys))
}

/// Every way to search with each of these keys.
fn keyed_by(keys: &[Key]) -> Vec<Model> {
    let searches = |&key| searches_with(key, |_, _| true);
    keys.iter().flat_map(searches).collect()
}

/// The ways to search with this key for which `is_wanted(ends_first, walk)`.
fn searches_with(key: Key, is_wanted: fn(bool, Walk) -> bool) -> Vec<Model> {
    let mut models = Vec::new();
    for ends_first in [true, false] {
        for walk in WALKS {
            if is_wanted(ends_first, walk) {
                models.extend(ORDERS.map(|order| keyed_search(key, ends_first, walk, order)));
            }
        }
    }
    models
}

/// With `ends_first` it tests for the last stone before it looks in the memo, so that stone's key
/// does not matter.
fn keyed_search(key: Key, ends_first: bool, walk: Walk, order: Order) -> Model {
    returns(move |stones| {
        let key_of = |state: State| {
            if ends_first && state.is_across(stones) {
                u64::MAX
            } else {
                key.of(stones, state)
            }
        };
        with_key(stones, walk, order, key_of)
    })
}

fn least_and_greatest() -> Mistake {
    let hint = "keeps only the least and the greatest jump for each stone";
    let models = vec![
        keeping(|least, greatest| (least..=greatest).collect()),
        keeping(|least, greatest| Arrivals::from([least, greatest])),
    ];
    Mistake::new("least_and_greatest", hint, models)
}

/// Right, but that each stone has the arrivals that `keep` makes of its least and its greatest.
fn keeping(keep: fn(u64, u64) -> Arrivals) -> Model {
    let kept = move |arrivals: &Arrivals| match (arrivals.first(), arrivals.last()) {
        (Some(&least), Some(&greatest)) => keep(least, greatest),
        _ => Arrivals::new(),
    };
    returns(move |stones| crosses_keeping(stones, 0, kept))
}

pub fn square_table() -> Mistake {
    let hint = "reads past the end of an n x n table, at jump k + 1: the table's size must allow \
                for a jump of n";
    let mut models = Vec::new();
    for reads_all in [false, true] {
        for breaks_early in [false, true] {
            for checks_gaps in [false, true] {
                let solution = SquareTable {
                    checks_gaps,
                    breaks_early,
                    reads_all,
                };
                models.push(behaves(move |stones| solution.run(stones)));
            }
        }
    }
    Mistake::new("square_table", hint, models)
}

/// A solution that looks back from each stone, in a table with no column for a jump of n.
struct SquareTable {
    /// It first rules out gaps that no frog could jump.
    checks_gaps: bool,
    /// It stops looking back at a jump too long for any frog, and not at the table's edge.
    breaks_early: bool,
    /// It writes `|` where others write `||`, and so always reads the cell for k + 1.
    reads_all: bool,
}

impl SquareTable {
    fn run(&self, stones: &[u64]) -> Behaviour {
        if self.checks_gaps && !has_no_hopeless_gap(stones) {
            return Behaviour::Returns(false);
        }
        let n = stones.len();
        let mut table = HashSet::from([START]);
        for to in 1..n {
            for from in (0..to).rev() {
                let jump = stones[to] - stones[from];
                let longest = if self.breaks_early { from + 1 } else { n - 1 };
                if jump > longest as u64 {
                    break;
                }
                let arrives_by = |arrival| {
                    table.contains(&State {
                        stone: from,
                        arrival,
                    })
                };
                let is_settled = arrives_by(jump - 1) || arrives_by(jump);
                let reads_third_cell = self.reads_all || !is_settled;
                if reads_third_cell && jump + 1 == n as u64 {
                    return Behaviour::OutOfRange;
                }
                if is_settled || arrives_by(jump + 1) {
                    table.insert(State {
                        stone: to,
                        arrival: jump,
                    });
                }
            }
        }
        Behaviour::Returns(table.iter().any(|state| state.is_across(stones)))
    }
}
