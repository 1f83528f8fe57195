//! The known mistakes: what each is called, how to tell of it, and the ways in which people write it.

use std::collections::BTreeSet;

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
        of_the_rule(),
        of_the_ends(),
        of_the_search(),
        of_the_memory(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn of_the_rule() -> Vec<Mistake> {
    let first_jump = [
        returns(|stones| crosses_from(&stones[1..], 1)),
        returns(|stones| crosses_from(&stones[1..], stones[1])),
        returns(|stones| crosses_from(stones, 1)),
    ];
    // Not a search that tries 0 before 1 from the start: it never returns, as any endless recursion would not.
    let zero = (ORDERS
        .map(|order| (1, order))
        .into_iter()
        .chain([(0, [1, 0, -1]), (0, [1, -1, 0])]))
    .map(|(start, order)| behaves(move |stones| models::allows_zero(stones, start, order)));
    let by_index = |stones: &[u64]| crosses_from(&Vec::from_iter(0..stones.len() as u64), 0);
    vec![
        mistake(("first_jump", "does not check that the first jump is 1"), first_jump)
            .taught("Not checking the first jump", "The first jump must be exactly 1. Starting on the second stone, or as if after a jump of 1, lets the frog take a 2."),
        mistake(("jump_of_zero", "allows a jump of 0, and so never stops"), zero)
            .taught("Allowing a jump of 0", "After a jump of 1, k − 1 is 0. That lands on the same stone, and the search calls itself for ever."),
        mistake(("never_slows", "never tries a jump of k - 1"), [jumping(|k| vec![k, k + 1])]),
        mistake(("never_repeats", "never tries a jump of k, only k - 1 and k + 1"), [jumping(|k| forward([k - 1, k + 1]))]),
        mistake(
            ("other_jumps", "allows jumps other than k - 1, k and k + 1"),
            [
                jumping(|k| forward(k - 1..=k + 2)),
                jumping(|k| forward(k - 2..=k + 1)),
                jumping(|k| forward(k - 2..=k + 2)),
                jumping(|k| forward(k..=k + 2)),
                jumping(|k| forward(1..=k + 1)),
            ],
        ),
        mistake(
            ("ignores_the_gaps", "says true whatever the gaps are, as if a jump were counted in stones and not in distance"),
            [returns(by_index), returns(move |stones| stones[1] == 1 && by_index(stones))],
        ),
    ]
}

/// Mistakes in when to stop, and in what to return.
fn of_the_ends() -> Vec<Mistake> {
    let ending = |is_across: fn(i64, &[u64]) -> bool| {
        let rule = |position: i64, k: i64| {
            Vec::from_iter(
                forward(k - 1..=k + 1)
                    .into_iter()
                    .map(|jump| (position + jump, jump)),
            )
        };
        [false, true].map(|checks_first| {
            returns(move |stones| {
                (stones[1] == 1 || !checks_first)
                    && under_rule(stones, (0, 0), rule, |position| is_across(position, stones))
            })
        })
    };
    // For which answers the result is lost: false, true, or both.
    let losing = |instead: fn(bool) -> Behaviour| {
        [[true, true], [true, false], [false, true]]
            .into_iter()
            .flat_map(move |lost| {
                [false, true].map(|checks_first| {
                    behaves(move |stones| match crosses_from(stones, 0) {
                        answer
                            if lost[usize::from(answer)] && (stones[1] == 1 || !checks_first) =>
                        {
                            instead(answer)
                        }
                        answer => Returns(answer),
                    })
                })
            })
    };
    let refusing = |is_refused: fn(&[u64], usize) -> bool| {
        returns(move |stones| {
            !(1..stones.len()).any(|stone| is_refused(stones, stone)) && crosses_from(stones, 0)
        })
    };
    vec![
        mistake(
            (
                "returns_nothing",
                "is missing a return, and so returns nothing",
            ),
            losing(|_| ReturnsNothing),
        ),
        mistake(
            (
                "not_a_boolean",
                "has the right idea, but returns a number, a string or a collection in place of true or false",
            ),
            losing(ReturnsOther),
        ),
        mistake(
            (
                "always_false",
                "never finds the last stone: it says false on every river",
            ),
            [returns(|_| false)],
        ),
        mistake(
            ("inverted", "gives the opposite answer on every river"),
            [returns(|stones| !crosses_from(stones, 0))],
        ),
        mistake(
            (
                "overshoots",
                "counts a jump past the last stone as crossing",
            ),
            ending(|position, stones| position >= last(stones)),
        ),
        mistake(
            ("stops_one_short", "stops at the last stone but one"),
            ending(|position, stones| position == stones[stones.len() - 2] as i64),
        ),
        mistake(
            (
                "two_stones",
                "misses the case of two stones, where the first jump is also the last",
            ),
            [returns(|stones| {
                stones.len() > 2 && crosses_from(stones, 0)
            })],
        ),
        mistake(
            (
                "refuses_early",
                "rules out a gap, a jump or a position as too great, though a frog that keeps speeding up can reach it",
            ),
            [
                refusing(|stones, at| at > 1 && stones[at] - stones[at - 1] >= at as u64),
                refusing(|stones, at| at > 1 && stones[at] > 2 * stones[at - 1]),
                refusing(|stones, at| at > 2 && stones[at] >= 2 * stones[at - 1]),
                refusing(|stones, at| stones[at] >= (stones.len() * (stones.len() - 1) / 2) as u64),
            ],
        ),
    ]
}

fn of_the_search() -> Vec<Mistake> {
    let looking_ahead = |most: usize| {
        returns(move |stones| {
            let rule = |position: i64, k: i64| {
                let ahead = stones
                    .iter()
                    .map(|&to| to as i64)
                    .filter(|&to| to > position)
                    .take(most);
                ahead
                    .map(|to| (to, to - position))
                    .filter(|(_, jump)| jump.abs_diff(k) <= 1)
                    .collect()
            };
            under_rule(stones, (0, 0), rule, |position| position == last(stones))
        })
    };
    let until_water = |order: [i64; 3]| {
        returns(move |stones| {
            let rule = |position: i64, k: i64| {
                let landings = forward(order.map(|change| k + change))
                    .into_iter()
                    .map(|jump| (position + jump, jump));
                landings
                    .take_while(|landing| models::is_stone(stones, landing.0))
                    .collect()
            };
            under_rule(stones, (0, 0), rule, |position| position == last(stones))
        })
    };
    let gaps_alone =
        |stones: &[u64]| (1..stones.len()).all(|at| stones[at] - stones[at - 1] <= at as u64);
    let reaches_all = |stones: &[u64]| {
        models::arrivals(stones, 0, BTreeSet::clone)
            .iter()
            .all(|jumps| !jumps.is_empty())
    };
    vec![
        mistake(
            ("greedy", "is greedy: it takes one jump from each stone and never goes back"),
            ORDERS.into_iter().rev().map(|order| returns(move |stones| models::greedy(stones, order))),
        )
        .taught("Being greedy", "Neither the longest jump nor the shortest is always right. The search must go back and try the others."),
        mistake(("gives_up_at_a_stone", "gives up at a stone that it cannot reach, though the frog could jump over it"), [returns(reaches_all)])
            .taught("Giving up at a stone that nothing reaches", "The frog need not visit every stone. It may jump over one that it could never land on."),
        mistake(
            ("stops_at_a_slow_stone", "stops looking back at the first stone that is too slow, though an earlier one may be faster"),
            [false, true].map(|skips| returns(move |stones| models::stops_at_slow_stone(stones, skips))),
        ),
        mistake(("next_stones_only", "looks only at the next stone or few, though the frog may jump over any number"), [1, 2, 3].map(looking_ahead)),
        mistake(("stops_at_water", "gives up on a stone at the first jump that ends in water, though another may land"), [[-1, 0, 1], [1, 0, -1]].map(until_water)),
        mistake(("gaps_alone", "looks only at the width of each gap, and not at the speeds that can reach it"), [returns(gaps_alone)]),
    ]
}

/// Mistakes in what is remembered, and where.
fn of_the_memory() -> Vec<Mistake> {
    let one_jump = [
        keeping(|jumps| jumps.first().into_iter().copied().collect()),
        keeping(|jumps| jumps.last().into_iter().copied().collect()),
    ];
    let least_and_greatest = [
        keeping(|jumps| {
            jumps
                .first()
                .zip(jumps.last())
                .into_iter()
                .flat_map(|(&least, &greatest)| least..=greatest)
                .collect()
        }),
        keeping(|jumps| {
            jumps
                .first()
                .into_iter()
                .chain(jumps.last())
                .copied()
                .collect()
        }),
    ];
    let square = (0..8).map(|ways: u8| {
        behaves(move |stones| models::square_table(stones, [1, 2, 4].map(|way| ways & way > 0)))
    });
    vec![
        mistake(("stone_without_jump", "remembers the stone but not the jump that reached it"), keyed(keys::STONE).chain(one_jump))
            .taught("Remembering only the stone", "A stone can be a dead end at one speed and the way across at another. The memo's key must hold the jump too."),
        mistake(("jump_without_stone", "remembers the jump but not the stone, in its memo's key"), keyed(keys::JUMP)),
        mistake(SHARED_KEY, keys::SUMS.into_iter().flat_map(keyed))
            .taught("A key that two states share", "Stone + jump is the same for 5 and 2 as for 6 and 1, so one state passes for another. Use the pair as the key."),
        mistake(("least_and_greatest", "keeps only the least and the greatest jump for each stone"), least_and_greatest)
            .taught("Keeping only the least and the greatest jump", "The arrivals on a stone are not a range. With 2 and 5, neither 3 nor 4 need be possible."),
        mistake(TABLE_BY_COUNT, square)
            .taught("A table of n by n", "With n stones a jump can be n − 1, so looking at k + 1 needs a column n. Make the table one wider."),
    ]
}

/// Keys that may hold on every short river.
pub fn longer_keys() -> Mistake {
    mistake(SHARED_KEY, keys::longer().flat_map(keyed))
}

/// Jumps no longer than a fixed length, or than one worked out from the number of stones.
pub fn capped(longest: Option<u64>) -> Mistake {
    let within = |cap: Box<dyn Fn(u64) -> u64>| {
        returns(move |stones| {
            crosses(stones, |jumps| {
                jumps.range(..=cap(stones.len() as u64)).copied().collect()
            })
        })
    };
    let (hint, models) = match longest {
        Some(1) => (
            "never makes a jump longer than 1, as if it did not try k + 1".to_owned(),
            vec![within(Box::new(|_| 1))],
        ),
        Some(2) => (
            "never makes a jump longer than 2, as if it did not pass the new jump on".to_owned(),
            vec![within(Box::new(|_| 2))],
        ),
        Some(cap) => (
            format!("caps jumps at {cap}, though on 2,000 stones they reach 1999"),
            vec![within(Box::new(move |_| cap))],
        ),
        None => {
            let by_count = |more| {
                [
                    within(Box::new(move |n| (2 * n).isqrt() + more)),
                    within(Box::new(move |n| n / 2 + more)),
                ]
            };
            (
                "caps jumps by the number of stones too tightly: on n stones they reach n - 1"
                    .to_owned(),
                (0..4).flat_map(by_count).collect(),
            )
        }
    };
    mistake(("caps_jumps", &hint), models)
}

pub fn boxed_integers() -> Mistake {
    let hint = "is right only while positions stay under 128, as when Java's Integer objects are compared with ==";
    mistake(
        ("boxed_integers", hint),
        [returns(|stones| {
            last(stones) < 128 && crosses_from(stones, 0)
        })],
    )
}

pub fn sized_by_position() -> Mistake {
    let model = |checks_first: bool| {
        behaves(move |stones| match stones {
            [.., (1_000_000_000..)] if stones[1] == 1 || !checks_first => TooBig,
            _ => Returns(crosses_from(stones, 0)),
        })
    };
    mistake(BY_POSITION, [true, false].map(model)).taught(
        "A table as long as the river",
        "Three stones can be two billion apart. Index the table by the stone's number, or use a map.",
    )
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
