//! Mistakes in the rule: which jumps the frog may make.

use std::collections::HashSet;

use super::{Mistake, Model, behaves, checking_first_jump, returns};
use crate::check::judge::mistakes::behaviour::Behaviour;
use crate::check::judge::mistakes::models::{
    Frog, ORDERS, Order, START, State, crosses, crosses_after, forward, last_position, under_rule,
};

pub fn mistakes() -> Vec<Mistake> {
    vec![
        first_jump(),
        jump_of_zero(),
        jumps_backwards(),
        never_slows(),
        never_repeats(),
        other_jumps(),
        ignores_the_gaps(),
    ]
}

fn first_jump() -> Mistake {
    let hint = "does not check that the first jump is 1";
    let models = vec![
        returns(|stones| crosses_after(&stones[1..], 1)),
        returns(|stones| crosses_after(&stones[1..], stones[1])),
        returns(|stones| crosses_after(stones, 1)),
    ];
    Mistake::new("first_jump", hint, models)
}

fn jump_of_zero() -> Mistake {
    let hint = "allows a jump of 0, and so never stops";
    let second_stone = State {
        stone: 1,
        arrival: 1,
    };
    let mut models = Vec::new();
    for order in ORDERS {
        let model = behaves(move |stones| allows_zero(stones, second_stone, order));
        models.push(checking_first_jump(model));
    }
    // A search that tries 0 before 1 from the start never returns, like any endless recursion, so
    // it shows nothing of this mistake.
    for order in [[1, 0, -1], [1, -1, 0]] {
        models.push(behaves(move |stones| allows_zero(stones, START, order)));
    }
    Mistake::new("jump_of_zero", hint, models)
}

/// A search whose memo is written only on the way back.
fn allows_zero(stones: &[u64], start: State, order: Order) -> Behaviour {
    let mut seen = HashSet::new();
    let mut stack = vec![start];
    while let Some(state) = stack.pop() {
        if state.is_across(stones) {
            return Behaviour::Returns(true);
        }
        let is_first_call = seen.is_empty();
        if state.arrival == 0 && !is_first_call {
            return Behaviour::EndlessRecursion;
        }
        if !seen.insert(state) {
            continue;
        }
        for change in order.into_iter().rev() {
            if let Some(landing) = state.after(change, stones) {
                stack.push(landing);
            }
        }
    }
    Behaviour::Returns(false)
}

fn jumps_backwards() -> Mistake {
    let hint = "allows a jump of 0 or less, so that the frog can turn round and take a new run-up";
    Mistake::new("jumps_backwards", hint, vec![returns(allows_any_sign)])
}

fn allows_any_sign(stones: &[u64]) -> bool {
    let jumps = |frog: Frog| vec![frog.arrival - 1, frog.arrival, frog.arrival + 1];
    let is_across = |position| position == last_position(stones);
    under_rule(stones, Frog::AFTER_THE_FIRST_JUMP, jumps, is_across)
}

fn never_slows() -> Mistake {
    let hint = "never tries a jump of k - 1";
    Mistake::new("never_slows", hint, vec![changing_speed_by(&[0, 1])])
}

fn never_repeats() -> Mistake {
    let hint = "never tries a jump of k, only k - 1 and k + 1";
    Mistake::new("never_repeats", hint, vec![changing_speed_by(&[-1, 1])])
}

fn other_jumps() -> Mistake {
    let hint = "allows jumps other than k - 1, k and k + 1";
    let models = vec![
        changing_speed_by(&[-1, 0, 1, 2]),
        changing_speed_by(&[-2, -1, 0, 1]),
        changing_speed_by(&[-2, -1, 0, 1, 2]),
        changing_speed_by(&[0, 1, 2]),
        jumping(|k| (1..=k + 1).collect()),
    ];
    Mistake::new("other_jumps", hint, models)
}

fn changing_speed_by(changes: &'static [i64]) -> Model {
    jumping(move |k| changes.iter().map(|change| k + change).collect())
}

/// Right, but that other jumps follow a jump of k.
fn jumping(jumps_after: impl Fn(i64) -> Vec<i64> + 'static) -> Model {
    checking_first_jump(returns(move |stones| {
        let jumps = |frog: Frog| forward(jumps_after(frog.arrival));
        let is_across = |position| position == last_position(stones);
        under_rule(stones, Frog::AFTER_THE_FIRST_JUMP, jumps, is_across)
    }))
}

fn ignores_the_gaps() -> Mistake {
    let hint = "says true whatever the gaps are. Perhaps its test for having crossed always passes, \
                or it lands in water, or it counts a jump in stones and not in distance";
    let models = vec![returns(by_index), checking_first_jump(returns(by_index))];
    Mistake::new("ignores_the_gaps", hint, models)
}

fn by_index(stones: &[u64]) -> bool {
    let indices: Vec<u64> = (0..stones.len() as u64).collect();
    crosses(&indices)
}
