//! The known mistakes: what each is called, how to tell of it, and the ways in which people write it.

mod ends;
mod memory;
mod rule;
mod search;
mod sizes;

use std::collections::BTreeSet;

pub use sizes::{boxed_integers, capped, longer_keys, sized_by_position};

use super::behaviour::Behaviour::{
    self, DisturbsLoop, Returns, ReturnsNothing, ReturnsOther, TooBig,
};
use super::keys;
use super::models::{self, ORDERS, WALKS, crosses, crosses_from, under_rule};
use crate::judge::verdict::Guess;

pub type Model = Box<dyn Fn(&[u64]) -> Behaviour>;

pub struct Mistake {
    pub guess: Guess,
    /// The commonest way comes first.
    pub models: Vec<Model>,
    /// For those that the page lists: a title, and why it is wrong.
    pub lesson: Option<(&'static str, &'static str)>,
}

pub const TABLE_BY_COUNT: (&str, &str) = (
    "square_table",
    "reads past the end of an n x n table, at jump k + 1: the table's size must allow for a jump of n",
);
pub const BY_POSITION: (&str, &str) = (
    "sized_by_position",
    "sizes a table or a loop by position, though positions reach 2^31 - 1",
);
const SHARED_KEY: (&str, &str) = (
    "memo_key",
    "has a memo key that two different states share, as a sum, joined digits or too few bits can. Make the key the pair of stone and jump",
);

fn mistake((name, hint): (&'static str, &str), models: impl IntoIterator<Item = Model>) -> Mistake {
    Mistake {
        guess: Guess {
            name,
            hint: hint.to_owned(),
        },
        models: Vec::from_iter(models),
        lesson: None,
    }
}

impl Mistake {
    fn taught(self, title: &'static str, why: &'static str) -> Self {
        Self {
            lesson: Some((title, why)),
            ..self
        }
    }
}

fn behaves(model: impl Fn(&[u64]) -> Behaviour + 'static) -> Model {
    Box::new(model)
}

fn returns(model: impl Fn(&[u64]) -> bool + 'static) -> Model {
    behaves(move |stones| Returns(model(stones)))
}

/// Right, but that each stone keeps only some of its arrivals.
fn keeping(keep: fn(&BTreeSet<u64>) -> BTreeSet<u64>) -> Model {
    returns(move |stones| crosses(stones, keep))
}

/// Right, but that other jumps follow a jump of k.
fn jumping(jumps: impl Fn(i64) -> Vec<i64> + 'static) -> Model {
    let rule = move |position: i64, k| {
        Vec::from_iter(jumps(k).into_iter().map(|jump| (position + jump, jump)))
    };
    returns(move |stones| {
        stones[1] == 1 && under_rule(stones, (1, 1), &rule, |position| position == last(stones))
    })
}

/// Some test for the last stone before they look in the memo, so that its key does not matter, and some after.
fn keyed(key: keys::Key) -> impl Iterator<Item = Model> {
    let model = move |walk, order, ends_first: bool| {
        returns(move |stones| {
            let key = |stone, jump| {
                if ends_first && stone == stones.len() - 1 {
                    u64::MAX
                } else {
                    key.of(stones, stone, jump)
                }
            };
            models::with_key(stones, walk, order, key)
        })
    };
    let ways = [true, false]
        .into_iter()
        .flat_map(|ends_first| WALKS.map(|walk| (walk, ends_first)));
    ways.flat_map(move |(walk, ends_first)| ORDERS.map(|order| model(walk, order, ends_first)))
}

fn last(stones: &[u64]) -> i64 {
    stones[stones.len() - 1] as i64
}

fn forward(jumps: impl IntoIterator<Item = i64>) -> Vec<i64> {
    jumps.into_iter().filter(|&jump| jump > 0).collect()
}

/// The mistakes that show on a few stones.
pub fn small_mistakes() -> Vec<Mistake> {
    [
        rule::of_the_rule(),
        ends::of_the_ends(),
        search::of_the_search(),
        memory::of_the_memory(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Whether such a loop notices depends on the order of its set, so no model can say where it crashes.
pub fn disturbed_loop() -> (Behaviour, Guess) {
    let hint = "adds to a set or a map while it loops over it, as a jump of 0 does".to_owned();
    (
        DisturbsLoop,
        Guess {
            name: "changes_while_looping",
            hint,
        },
    )
}
