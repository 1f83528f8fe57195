//! Solutions that are right up to some size: each must be caught, measured, and not misnamed.

use std::collections::BTreeSet;
use std::time::Duration;

use super::stand_in::{StandInRunner, failure_of, guess_of, judged, right, stones_of};
use crate::check::judge::{Cap, Failure, Measure, Reply};

/// The plain method. It makes only the jumps that it `allows`, from and to the index of a stone,
/// and goes on only from the arrivals that it `keeps`.
fn plain(
    stones: &[u64],
    allows: impl Fn(&[u64], usize, usize) -> bool,
    keeps: impl Fn(Vec<u64>) -> Vec<u64>,
) -> Reply {
    let mut table = vec![BTreeSet::new(); stones.len()];
    table[0].insert(0);
    for from in 0..stones.len() {
        for arrival in keeps(table[from].iter().copied().collect()) {
            for jump in arrival.max(2) - 1..=arrival + 1 {
                if let Ok(to) = stones.binary_search(&(stones[from] + jump))
                    && allows(stones, from, to)
                {
                    table[to].insert(jump);
                }
            }
        }
    }
    Reply::Boolean(!table[stones.len() - 1].is_empty())
}

fn allowing(allows: impl Fn(&[u64], usize, usize) -> bool + Copy) -> Failure {
    failure_of(|stones, _| plain(stones, allows, |all| all), &[])
}

fn keeping(keeps: impl Fn(Vec<u64>) -> Vec<u64> + Copy) -> Failure {
    failure_of(|stones, _| plain(stones, |_, _, _| true, keeps), &[])
}

fn giving_up_if(is_too_large: impl Fn(&[u64]) -> bool) -> Failure {
    let solution = |stones: &[u64], _: &[_]| {
        if is_too_large(stones) {
            return Reply::Boolean(false);
        }
        right(stones, &[])
    };
    failure_of(solution, &[])
}

#[track_caller]
fn assert_measured(failure: &Failure, measure: Measure, wrong_from: usize, most_stones: usize) {
    assert_eq!(
        failure.cap,
        Some(Cap {
            measure,
            wrong_from
        })
    );
    let stone_count = stones_of(failure).len();
    assert!(stone_count <= most_stones, "{stone_count} stones");
    assert_eq!(guess_of(failure), None);
}

#[test]
fn a_short_look_back() {
    for reach in [7, 20, 333, 990] {
        let failure = allowing(|_, from, to| to - from <= reach);
        assert_measured(&failure, Measure::StonesPassedOver, reach, 2 * reach + 4);
    }
}

#[test]
fn a_short_look_back_among_the_stones_that_are_reached() {
    for reach in [12, 300] {
        let passes_few = |stones: &[u64], from: usize, to: usize| {
            let is_reached = |&stone: &usize| crate::can_cross(&stones[..=stone]).unwrap();
            to - from <= reach || (from + 1..to).filter(is_reached).count() < reach
        };
        let failure = allowing(passes_few);
        assert_measured(&failure, Measure::StonesPassedOver, reach, 6 * reach);
    }
}

#[test]
fn only_the_fastest_arrivals() {
    for (count, most_stones) in [(3, 32), (10, 110), (50, 1_500)] {
        let failure = keeping(|all| all.into_iter().rev().take(count).collect());
        assert_measured(&failure, Measure::Arrivals, count + 1, most_stones);
    }
}

#[test]
fn only_the_slowest_arrivals() {
    for (count, most_stones) in [(4, 20), (32, 600)] {
        let failure = keeping(|all| all.into_iter().take(count).collect());
        assert_measured(&failure, Measure::Arrivals, count + 1, most_stones);
    }
}

#[test]
fn only_the_arrivals_at_both_ends() {
    let failure = keeping(|mut all| {
        if all.len() > 10 {
            all.drain(5..all.len() - 5);
        }
        all
    });
    assert_measured(&failure, Measure::Arrivals, 11, 110);
}

#[test]
fn more_arrivals_than_a_ladder_has_are_caught_but_not_measured() {
    let fastest = keeping(|all| all.into_iter().rev().take(100).collect());
    let slowest = keeping(|all| all.into_iter().take(100).collect());
    let both_ends = keeping(|all| {
        let slowest = all.iter().take(50);
        let fastest = all.iter().rev().take(50);
        slowest.chain(fastest).copied().collect()
    });
    for failure in [fastest, slowest, both_ends] {
        assert_eq!((failure.cap, guess_of(&failure)), (None, None));
    }
}

#[test]
fn a_cap_on_the_speed_that_a_frog_can_go_on_from() {
    let failure = keeping(|all| all.into_iter().filter(|&jump| jump < 300).collect());
    let cap = failure.cap.unwrap();
    assert_eq!((cap.measure, cap.wrong_from), (Measure::Speed, 300));
}

#[test]
fn a_speed_that_is_capped_by_the_number_of_stones_has_no_size() {
    let failure = allowing(|stones, from, to| {
        let longest = stones.len() as u64 / 2 + 3;
        stones[to] - stones[from] <= longest
    });
    assert_eq!(failure.cap, None);
}

#[test]
fn too_many_jumps() {
    let failure = giving_up_if(|stones| {
        let route = crate::River::new(stones).unwrap().cross();
        route.is_ok_and(|route| route.positions().len() > 401)
    });
    assert_measured(&failure, Measure::Jumps, 401, 402);
}

#[test]
fn too_many_stones() {
    let failure = giving_up_if(|stones| stones.len() > 1_100);
    assert_measured(&failure, Measure::Stones, 1_101, 1_101);
}

#[test]
fn too_great_a_position() {
    let failure = giving_up_if(|stones| stones[stones.len() - 1] > 100_000);
    assert_measured(&failure, Measure::Position, 100_001, 450);
}

#[test]
fn a_fault_at_one_size_alone_is_no_cap() {
    let failure = giving_up_if(|stones| stones.len() == 250);
    assert_eq!(failure.cap, None);
}

#[test]
fn a_solution_that_is_too_slow_below_its_cap_is_not_called_right_there() {
    let looks_back_20 =
        |stones: &[u64], _: &[_]| plain(stones, |_, from, to| to - from <= 20, |all| all);
    let time = |stones: &[u64]| match stones.len() {
        ..1_500 => Duration::from_micros(10),
        _ => Duration::MAX,
    };
    let judgement = judged(StandInRunner::new(looks_back_20).taking(time), &[]);
    assert_eq!(judgement.failure.unwrap().cap, None);
}
