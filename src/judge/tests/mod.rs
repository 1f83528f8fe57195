//! The judge's decisions, with closures for solutions. Nothing is built or run, and no time passes.

mod by_truth;

use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use pollster::block_on;

use super::{Call, Failure, Judgement, Origin, Reply, Runner, Verdict, judge, judge_only};
use crate::River;

const LIMIT: Duration = Duration::from_secs(2);

/// From the index of the stone, its position and the arrival.
type Key = fn(usize, u64, u64) -> String;
/// From the number of stones, a position and the arrival there.
type Overrun = fn(u64, u64, u64) -> bool;

/// Its solution is given the stones, and the rivers that the same process has had before.
pub struct StandIn<S> {
    solution: S,
    time: fn(&[u64]) -> Duration,
    earlier: Vec<River>,
}

impl<S: FnMut(&[u64], &[River]) -> Reply> StandIn<S> {
    pub fn new(solution: S) -> Self {
        Self {
            solution,
            time: |_| Duration::from_micros(10),
            earlier: Vec::new(),
        }
    }
}

#[async_trait(?Send)]
impl<S: FnMut(&[u64], &[River]) -> Reply> Runner for StandIn<S> {
    async fn call(&mut self, river: &River, limit: Duration) -> Result<Call> {
        let time = (self.time)(river.stones());
        let reply = if time > limit {
            Reply::OutOfTime
        } else {
            (self.solution)(river.stones(), &self.earlier)
        };
        self.earlier.push(river.clone());
        if reply.is_limit() {
            self.restart();
        }
        Ok(Call {
            survived: !reply.is_limit(),
            reply,
            time,
        })
    }

    fn restart(&mut self) {
        self.earlier.clear();
    }
}

fn rivers(texts: &[&str]) -> Vec<River> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

pub fn judged(mut runner: impl Runner, yours: &[&str]) -> Judgement {
    block_on(judge(&mut runner, &rivers(yours), 1, LIMIT)).unwrap()
}

fn failure(solution: impl FnMut(&[u64], &[River]) -> Reply, yours: &[&str]) -> Failure {
    judged(StandIn::new(solution), yours).failure.unwrap()
}

fn right(stones: &[u64], _: &[River]) -> Reply {
    Reply::Boolean(crate::can_cross(stones).unwrap())
}

/// A search, shortest jump first, that skips a state if it has seen its key.
fn with_key(key: Key) -> impl FnMut(&[u64], &[River]) -> Reply {
    move |stones, _| {
        let (mut seen, mut stack) = (HashSet::new(), vec![(0, 0_u64)]);
        while let Some((stone, k)) = stack
            .pop()
            .filter(|state| state.0 + 1 < stones.len() || !seen.insert("across".to_owned()))
        {
            if seen.insert(key(stone, stones[stone], k)) {
                let jumps = (k.max(2) - 1..=k + 1).rev();
                stack.extend(jumps.filter_map(|jump| {
                    Some((stones.binary_search(&(stones[stone] + jump)).ok()?, jump))
                }));
            }
        }
        Reply::Boolean(seen.contains("across"))
    }
}

fn summary(failure: &Failure) -> (Verdict, String, Option<&str>) {
    (
        failure.verdict,
        failure.river.as_ref().unwrap().to_string(),
        failure.guess.as_ref().map(|guess| guess.name),
    )
}

#[test]
fn a_right_solution_is_accepted_and_its_slowest_river_named() {
    let by_last_stone = |stones: &[u64]| {
        Duration::from_micros(
            stones[stones.len() - 1].min(1_999_000) / 1_000 * stones.len() as u64 / 10,
        )
    };
    let judgement = judged(
        StandIn {
            time: by_last_stone,
            ..StandIn::new(right)
        },
        &[],
    );
    assert!(judgement.failure.is_none() && judgement.rivers_tried > 5_000);
    assert_eq!(judgement.slowest.unwrap().0.last_stone(), 1_999_000);
}

#[test]
fn the_rivers_tried_depend_on_the_kind_of_solution_and_not_on_its_exact_time() {
    let tried = |time| {
        judged(
            StandIn {
                time,
                ..StandIn::new(right)
            },
            &[],
        )
        .rivers_tried
    };
    let heavy = tried(|_| Duration::from_millis(1));
    assert_eq!(heavy, tried(|_| Duration::from_millis(40)));
    assert!(tried(|_| Duration::from_millis(500)) < heavy && heavy < 300);
}

#[test]
fn a_wrong_answer_is_shrunk_named_and_set_beside_a_right_one() {
    let failure = failure(with_key(|stone, _, _| stone.to_string()), &[]);
    assert_eq!(
        summary(&failure),
        (
            Verdict::WrongAnswer,
            "[0,1,2,3,6]".to_owned(),
            Some("stone_without_jump")
        )
    );
    assert_eq!(failure.neighbour.unwrap().stones(), [0, 1, 3, 6]);
}

#[test]
fn a_mistake_with_no_model_gets_no_guess_but_a_neighbour() {
    let failure = failure(
        |stones, _| Reply::Boolean(!stones.contains(&9) && crate::can_cross(stones).unwrap()),
        &[],
    );
    assert_eq!(
        summary(&failure),
        (Verdict::WrongAnswer, "[0,1,3,6,9]".to_owned(), None)
    );
    assert_eq!(failure.neighbour.unwrap().stones(), [0, 1, 3, 6]);
}

#[test]
fn shared_keys_are_found_shrunk_and_named() {
    let keys: [(Key, usize); 5] = [
        (|stone, _, k| (stone as u64 + k).to_string(), 6),
        (|_, position, k| format!("{position}{k}"), 150),
        (|stone, _, k| (stone as u64 | k << 10).to_string(), 1_100),
        (|stone, _, k| (stone as u64 + k * 1_000).to_string(), 1_100),
        (|stone, _, k| (stone as u64 * 100 + k).to_string(), 1_500),
    ];
    for (key, most_stones) in keys {
        let failure = failure(with_key(key), &[]);
        assert_eq!(summary(&failure).2, Some("memo_key"), "{most_stones}");
        assert!(
            failure.river.unwrap().stones().len() <= most_stones,
            "{most_stones}"
        );
    }
}

#[test]
fn a_table_that_is_too_small_is_named_by_what_outgrows_it() {
    let overruns: [(Overrun, Option<&str>); 5] = [
        (|count, _, jump| jump + 1 >= count, Some("square_table")),
        (|_, _, jump| jump >= 100, Some("table_too_narrow")),
        (|count, _, _| count > 1_100, Some("table_too_short")),
        (|_, position, _| position > 2_000, Some("sized_by_position")),
        (|_, position, _| position == 7, None),
    ];
    for (overruns, name) in overruns {
        let solution = |stones: &[u64], _: &[River]| {
            let river = River::new(stones).unwrap();
            let mut landings = river
                .trace()
                .filter(|step| step.outcome == crate::Outcome::Lands);
            match landings
                .any(|step| overruns(stones.len() as u64, step.stone + step.jump, step.jump))
            {
                true => Reply::Error("IndexError: list index out of range".into()),
                false => right(stones, &[]),
            }
        };
        assert_eq!(summary(&failure(solution, &[])).2, name);
    }
}

#[test]
fn kept_state_is_shrunk_to_two_small_calls() {
    let keeps_first_answer = |stones: &[u64], earlier: &[River]| {
        right(earlier.first().map_or(stones, River::stones), &[])
    };
    let failure = failure(keeps_first_answer, &["0..60", "0..50,99"]);
    assert_eq!(
        summary(&failure),
        (Verdict::KeptState, "[0,2]".to_owned(), None)
    );
    assert_eq!(
        (failure.earlier, failure.origin),
        (rivers(&["0,1"]), Origin::ShrunkFromYours)
    );

    let only = block_on(judge_only(
        &mut StandIn::new(keeps_first_answer),
        &rivers(&["0..60", "0..50,99"]),
        LIMIT,
    ))
    .unwrap();
    assert_eq!((only.verdict(), only.calls.len()), (Verdict::KeptState, 2));
    assert_eq!(only.failure.unwrap().river.unwrap().stones().len(), 52);
}

#[test]
fn a_reply_that_does_not_repeat_is_told_as_such_and_not_shrunk() {
    let calls = Cell::new(0);
    let once_wrong = |stones: &[u64], _: &[River]| match calls.replace(calls.get() + 1) {
        0 => Reply::Boolean(false),
        _ => right(stones, &[]),
    };
    let failure = failure(once_wrong, &["0..9"]);
    assert!(!failure.repeats && failure.guess.is_none());
    assert_eq!(
        (failure.verdict, failure.river.unwrap().stones().len()),
        (Verdict::WrongAnswer, 10)
    );
}

#[test]
fn a_limit_that_a_fresh_process_keeps_is_no_failure() {
    let leaks = |stones: &[u64], earlier: &[River]| {
        if earlier.len() == 500 {
            Reply::OutOfMemory
        } else {
            right(stones, &[])
        }
    };
    assert_eq!(
        judged(StandIn::new(leaks), &[]).verdict(),
        Verdict::Accepted
    );
}

#[test]
fn the_origin_says_what_became_of_the_users_river() {
    let origin = |yours| failure(with_key(|stone, _, _| stone.to_string()), &[yours]).origin;
    assert_eq!(origin("0,1,2,3,6"), Origin::Yours);
    assert_eq!(origin("0,1,2,3,6,9,12"), Origin::ShrunkFromYours);
    assert_eq!(origin("0,1,3,5,6,8,12,17"), Origin::ApartFromYours);
    assert_eq!(origin("0,1,3"), Origin::Judge);
}

#[test]
fn no_memo_is_right_on_small_rivers_and_a_hang_is_not() {
    let multiplies = |stones: &[u64]| {
        let solid = stones
            .iter()
            .zip(0..)
            .take_while(|(position, index)| *position == index)
            .count();
        Duration::from_secs_f64(1e-7 * 1.68_f64.powi(solid.min(60) as i32))
    };
    for yours in [&[][..], &["0..200,999"]] {
        let judgement = judged(
            StandIn {
                time: multiplies,
                ..StandIn::new(right)
            },
            yours,
        );
        assert!(judgement.is_right_on_small_rivers);
        let failure = judgement.failure.unwrap();
        assert_eq!(
            (failure.verdict, summary(&failure).2),
            (Verdict::TimeLimit, Some("no_memo"))
        );
        assert_eq!(failure.river.unwrap().stones().len(), 48);
    }
    let hang = judged(
        StandIn {
            time: |_| Duration::MAX,
            ..StandIn::new(right)
        },
        &[],
    );
    assert!(!hang.is_right_on_small_rivers);
    assert_eq!(
        summary(&hang.failure.unwrap()),
        (Verdict::TimeLimit, "[0,1]".to_owned(), None)
    );
}
