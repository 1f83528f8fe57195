//! What the judge makes of a solution's time and memory.

use std::time::Duration;

use super::stand_in::{StandInRunner, guess_of, judged, right, stones_of};
use crate::River;
use crate::check::judge::{Reply, Verdict, growth};

#[test]
fn a_right_solution_is_accepted_and_its_slowest_river_named() {
    let by_size = |stones: &[u64]| {
        let last = stones[stones.len() - 1].min(1_999_000);
        Duration::from_micros(last / 1_000 * stones.len() as u64 / 10)
    };
    let judgement = judged(StandInRunner::new(right).taking(by_size), &[]);
    assert!(judgement.failure.is_none());
    assert!(judgement.rivers_tried > 5_000);
    let (slowest, _) = judgement.slowest.unwrap();
    assert_eq!(slowest.last_stone(), 1_999_000);
}

#[test]
fn the_rivers_tried_depend_on_the_kind_of_solution_and_not_on_its_exact_time() {
    let tried = |time| judged(StandInRunner::new(right).taking(time), &[]).rivers_tried;
    let heavy = tried(|_| Duration::from_millis(1));
    let heavier = tried(|_| Duration::from_millis(40));
    let ponderous = tried(|_| Duration::from_millis(500));
    assert_eq!(heavy, heavier);
    assert!(ponderous < heavy);
    assert!(heavy < 300);
}

#[test]
fn a_limit_that_a_fresh_process_keeps_is_no_failure() {
    let leaks = |stones: &[u64], earlier: &[River]| {
        if earlier.len() == 500 {
            return Reply::OutOfMemory;
        }
        right(stones, earlier)
    };
    let judgement = judged(StandInRunner::new(leaks), &[]);
    assert_eq!(judgement.verdict(), Some(Verdict::Accepted));
}

#[test]
fn a_machine_that_has_slowed_down_gets_a_longer_limit() {
    let slow_when_long = |stones: &[u64]| Duration::from_secs(5 * (stones.len() as u64 / 2_000));
    for (seconds, verdict) in [(4, Verdict::TimeLimit), (6, Verdict::Accepted)] {
        let solution = StandInRunner::new(right).taking(slow_when_long);
        let judgement = judged(solution.later_allowed(Duration::from_secs(seconds)), &[]);
        assert_eq!(judgement.verdict(), Some(verdict));
    }
}

#[test]
fn a_river_that_was_left_out_leaves_no_verdict() {
    // The second is too deep only in a fresh process, where its wrong answer is to be confirmed.
    let when_too_deep: [fn(&[River]) -> bool; 2] = [|_| true, |earlier| earlier.is_empty()];
    for is_too_deep in when_too_deep {
        let mut calls = 0;
        let shallow = |stones: &[u64], earlier: &[River]| {
            calls += 1;
            match calls {
                100 | 101 if is_too_deep(earlier) => Reply::NotTried,
                100 => Reply::Error("a fault".to_owned()),
                _ => right(stones, earlier),
            }
        };
        assert_eq!(judged(StandInRunner::new(shallow), &[]).verdict(), None);
    }
}

/// It multiplies with each solid stone at the start of the river.
fn time_with_no_memo(stones: &[u64]) -> Duration {
    let is_solid = |&stone: &usize| stones[stone] == stone as u64;
    let solid = (0..stones.len()).take_while(is_solid).count();
    let growth = 1.68_f64.powi(solid.min(60) as i32);
    Duration::from_secs_f64(1e-7 * growth)
}

#[test]
fn no_memo_is_right_on_small_rivers() {
    let choices: [&[&str]; 2] = [&[], &["0..200,999"]];
    for yours in choices {
        let judgement = judged(StandInRunner::new(right).taking(time_with_no_memo), yours);
        assert!(judgement.is_right_on_small_rivers);
        let failure = judgement.failure.unwrap();
        assert_eq!(failure.verdict, Verdict::TimeLimit);
        assert_eq!(guess_of(&failure), Some("no_memo"));
        assert_eq!(stones_of(&failure).len(), 48);
    }
}

#[test]
fn a_busy_machine_does_not_hide_a_missing_memo() {
    // Every call also waits, so the time no longer seems to multiply.
    let under_load = |stones: &[u64]| time_with_no_memo(stones) + Duration::from_millis(40);
    let judgement = judged(StandInRunner::new(right).taking(under_load), &[]);
    assert_eq!(guess_of(&judgement.failure.unwrap()), Some("no_memo"));
}

#[test]
fn a_solution_that_is_slow_on_any_long_river_is_not_said_to_lack_a_memo() {
    let by_stones = |stones: &[u64]| Duration::from_secs_f64(1e-10 * (stones.len() as f64).powi(7));
    let judgement = judged(StandInRunner::new(right).taking(by_stones), &[]);
    let failure = judgement.failure.unwrap();
    assert_eq!(failure.verdict, Verdict::TimeLimit);
    assert_eq!(guess_of(&failure), None);
}

#[test]
fn a_slow_solution_is_timed_on_rivers_that_keep_the_dead_end() {
    let slow_if_stuck = |stones: &[u64]| {
        if crate::can_cross(stones).unwrap() {
            return Duration::ZERO;
        }
        Duration::from_micros(stones.len().pow(2) as u64)
    };
    let solution = StandInRunner::new(right).taking(slow_if_stuck);
    let failure = judged(solution, &["0..1998,3000"]).failure.unwrap();
    let times = [62, 125, 250, 500, 1_000].map(|n| (n, Duration::from_micros((n * n) as u64)));
    assert_eq!(failure.times, times);
}

#[test]
fn a_shortened_river_keeps_its_kind_of_ending() {
    for (long, short) in [
        ("0..98,196", "0..18,38"),
        ("0..998,1043", "0..18,24"),
        ("0..998,1044", "0..18,25"),
        ("0,1,2,5..101", "0,1,2,5..21"),
        ("0..99", "0..19"),
    ] {
        let shortened = growth::shortened(&long.parse().unwrap(), 20);
        assert_eq!(shortened, short.parse().unwrap(), "{long}");
    }
}

#[test]
fn a_hang_is_not_right_on_small_rivers() {
    let judgement = judged(StandInRunner::new(right).taking(|_| Duration::MAX), &[]);
    assert!(!judgement.is_right_on_small_rivers);
    let failure = judgement.failure.unwrap();
    assert_eq!(failure.verdict, Verdict::TimeLimit);
    assert_eq!(stones_of(&failure), [0, 1]);
    assert_eq!(guess_of(&failure), None);
}
