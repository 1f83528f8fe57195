//! Mistakes in when to stop, and in what to return.

use super::{Mistake, Model, behaves, checking_first_jump, returns};
use crate::check::judge::mistakes::behaviour::Behaviour;
use crate::check::judge::mistakes::models::{
    Frog, crosses, forward, gap_before, last_position, under_rule,
};

pub fn mistakes() -> Vec<Mistake> {
    vec![
        returns_nothing(),
        not_a_boolean(),
        always_false(),
        inverted(),
        overshoots(),
        stops_one_short(),
        two_stones(),
        refuses_early(),
    ]
}

fn returns_nothing() -> Mistake {
    let hint = "is missing a return, and so returns nothing";
    let models = losing_the_answer(|_| Behaviour::ReturnsNothing);
    Mistake::new("returns_nothing", hint, models)
}

fn not_a_boolean() -> Mistake {
    let hint = "has the right idea, but returns a number, a string or a collection in place of \
                true or false";
    let models = losing_the_answer(Behaviour::ReturnsOther);
    Mistake::new("not_a_boolean", hint, models)
}

/// Right, but that it does something `instead` of returning true, false or either.
fn losing_the_answer(instead: fn(bool) -> Behaviour) -> Vec<Model> {
    let choices: [&[bool]; 3] = [&[false, true], &[false], &[true]];
    let mut models = Vec::new();
    for lost_answers in choices {
        let model = move |stones: &[u64]| {
            let answer = crosses(stones);
            if lost_answers.contains(&answer) {
                instead(answer)
            } else {
                Behaviour::Returns(answer)
            }
        };
        models.push(behaves(model));
        models.push(checking_first_jump(behaves(model)));
    }
    models
}

fn always_false() -> Mistake {
    let hint = "never finds the last stone: it says false on every river";
    Mistake::new("always_false", hint, vec![returns(|_| false)])
}

fn inverted() -> Mistake {
    let hint = "gives the opposite answer on every river";
    Mistake::new("inverted", hint, vec![returns(|stones| !crosses(stones))])
}

fn overshoots() -> Mistake {
    let hint = "counts a jump past the last stone as crossing";
    let models = ending(|stones, position| position >= last_position(stones));
    Mistake::new("overshoots", hint, models)
}

fn stops_one_short() -> Mistake {
    let hint = "stops at the last stone but one";
    let models = ending(|stones, position| position == stones[stones.len() - 2] as i64);
    Mistake::new("stops_one_short", hint, models)
}

/// Right, but that other positions count as the far side.
fn ending(is_far_side: fn(&[u64], i64) -> bool) -> Vec<Model> {
    let model = move |stones: &[u64]| {
        let jumps = |frog: Frog| forward(frog.arrival - 1..=frog.arrival + 1);
        let is_across = |position| is_far_side(stones, position);
        under_rule(stones, Frog::AT_THE_START, jumps, is_across)
    };
    vec![returns(model), checking_first_jump(returns(model))]
}

fn two_stones() -> Mistake {
    let hint = "misses the case of two stones, where the first jump is also the last";
    let model = returns(|stones| stones.len() > 2 && crosses(stones));
    Mistake::new("two_stones", hint, vec![model])
}

fn refuses_early() -> Mistake {
    let hint = "rules out a gap, a jump or a position as too great, though a frog that keeps \
                speeding up can reach it";
    let models = vec![
        refusing(|stones, stone| stone > 1 && gap_before(stones, stone) >= stone as u64),
        refusing(|stones, stone| stone > 1 && stones[stone] > 2 * stones[stone - 1]),
        refusing(|stones, stone| stone > 2 && stones[stone] >= 2 * stones[stone - 1]),
        refusing(|stones, stone| {
            let n = stones.len() as u64;
            stones[stone] >= n * (n - 1) / 2
        }),
    ];
    Mistake::new("refuses_early", hint, models)
}

/// Right, but that it says false at once if any stone is too far.
fn refusing(is_too_far: fn(&[u64], usize) -> bool) -> Model {
    returns(move |stones| {
        let is_refused = (1..stones.len()).any(|stone| is_too_far(stones, stone));
        !is_refused && crosses(stones)
    })
}
