//! How the judge confirms, shrinks and names a failure.

use std::collections::HashSet;

use super::stand_in::{StandInRunner, failure_of, guess_of, judged_only, right, rivers, stones_of};
use crate::check::judge::{Origin, Reply, Verdict};
use crate::{Outcome, River};

/// The frog on a stone, as a faulty solution sees it.
struct OnStone {
    index: u64,
    position: u64,
    arrival: u64,
    stone_count: u64,
}

impl OnStone {
    fn new(stones: &[u64], position: u64, arrival: u64) -> Option<Self> {
        let index = stones.binary_search(&position).ok()?;
        Some(Self {
            index: index as u64,
            position,
            arrival,
            stone_count: stones.len() as u64,
        })
    }
}

/// A search, shortest jump first, that skips a state if it has seen its key.
fn search_with_key(stones: &[u64], key: fn(&OnStone) -> String) -> Reply {
    let mut seen = HashSet::new();
    let mut stack = vec![OnStone::new(stones, 0, 0).unwrap()];
    while let Some(at) = stack.pop() {
        if at.index + 1 == at.stone_count {
            return Reply::Boolean(true);
        }
        if !seen.insert(key(&at)) {
            continue;
        }
        let shortest = at.arrival.saturating_sub(1).max(1);
        for jump in (shortest..=at.arrival + 1).rev() {
            stack.extend(OnStone::new(stones, at.position + jump, jump));
        }
    }
    Reply::Boolean(false)
}

fn remembers_only_the_stone(stones: &[u64], _earlier: &[River]) -> Reply {
    search_with_key(stones, |at| at.index.to_string())
}

#[test]
fn a_wrong_answer_is_shrunk_named_and_set_beside_a_right_one() {
    let failure = failure_of(remembers_only_the_stone, &[]);
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
    assert_eq!(stones_of(&failure), [0, 1, 2, 3, 6]);
    assert_eq!(guess_of(&failure), Some("stone_without_jump"));
    assert_eq!(failure.neighbour.unwrap().stones(), [0, 1, 3, 6]);
}

#[test]
fn a_mistake_with_no_model_gets_no_guess_but_a_neighbour() {
    let dislikes_nine = |stones: &[u64], earlier: &[River]| {
        if stones.contains(&9) {
            return Reply::Boolean(false);
        }
        right(stones, earlier)
    };
    let failure = failure_of(dislikes_nine, &[]);
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
    assert_eq!(stones_of(&failure), [0, 1, 3, 6, 9]);
    assert_eq!(guess_of(&failure), None);
    assert_eq!(failure.neighbour.unwrap().stones(), [0, 1, 3, 6]);
}

#[track_caller]
fn assert_key_shown_within(most_stones: usize, key: fn(&OnStone) -> String) {
    let failure = failure_of(|stones, _| search_with_key(stones, key), &[]);
    assert_eq!(guess_of(&failure), Some("memo_key"));
    assert!(stones_of(&failure).len() <= most_stones);
}

#[test]
fn shared_keys_are_found_shrunk_and_named() {
    assert_key_shown_within(6, |at| (at.index + at.arrival).to_string());
    assert_key_shown_within(150, |at| format!("{}{}", at.position, at.arrival));
    assert_key_shown_within(1_100, |at| (at.index | (at.arrival << 10)).to_string());
    assert_key_shown_within(1_100, |at| (at.index + at.arrival * 1_000).to_string());
    assert_key_shown_within(1_500, |at| (at.index * 100 + at.arrival).to_string());
}

/// The guess for a solution that is right, but crashes at any landing that `overruns` its table.
fn guess_for_table(overruns: fn(&OnStone) -> bool) -> Option<&'static str> {
    let solution = |stones: &[u64], earlier: &[River]| {
        let river = River::new(stones).unwrap();
        for step in river.trace() {
            if step.outcome != Outcome::Lands {
                continue;
            }
            let landing = OnStone::new(stones, step.stone + step.jump, step.jump).unwrap();
            if overruns(&landing) {
                return Reply::Error("IndexError: list index out of range".into());
            }
        }
        right(stones, earlier)
    };
    guess_of(&failure_of(solution, &[]))
}

#[test]
fn a_table_that_is_too_small_is_named_by_what_outgrows_it() {
    let square = guess_for_table(|at| at.arrival + 1 >= at.stone_count);
    assert_eq!(square, Some("square_table"));
    let narrow = guess_for_table(|at| at.arrival >= 100);
    assert_eq!(narrow, Some("table_too_narrow"));
    let short = guess_for_table(|at| at.stone_count > 1_100);
    assert_eq!(short, Some("table_too_short"));
    let by_position = guess_for_table(|at| at.position > 2_000);
    assert_eq!(by_position, Some("sized_by_position"));
    let no_table = guess_for_table(|at| at.position == 7);
    assert_eq!(no_table, None);
}

fn keeps_its_first_answer(stones: &[u64], earlier: &[River]) -> Reply {
    match earlier.first() {
        Some(first) => right(first.stones(), &[]),
        None => right(stones, &[]),
    }
}

#[test]
fn kept_state_is_shrunk_to_two_small_calls() {
    let failure = failure_of(keeps_its_first_answer, &["0..60", "0..50,99"]);
    assert_eq!(failure.verdict, Verdict::KeptState);
    assert_eq!(stones_of(&failure), [0, 2]);
    assert_eq!(guess_of(&failure), None);
    assert_eq!(failure.earlier, rivers(&["0,1"]));
    assert_eq!(failure.origin, Origin::ShrunkFromYours);
}

#[test]
fn kept_state_is_found_but_not_shrunk_on_the_users_rivers_alone() {
    let solution = StandInRunner::new(keeps_its_first_answer);
    let judgement = judged_only(solution, &["0..60", "0..50,99"]);
    assert_eq!(judgement.verdict(), Some(Verdict::KeptState));
    assert_eq!(judgement.calls.len(), 2);
    assert_eq!(stones_of(&judgement.failure.unwrap()).len(), 52);
}

#[test]
fn a_reply_that_does_not_repeat_is_told_as_such_and_not_shrunk() {
    let mut calls = 0;
    let once_wrong = |stones: &[u64], earlier: &[River]| {
        calls += 1;
        if calls == 1 {
            return Reply::Boolean(false);
        }
        right(stones, earlier)
    };
    let failure = failure_of(once_wrong, &["0..9"]);
    assert!(!failure.repeats);
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
    assert_eq!(stones_of(&failure).len(), 10);
    assert_eq!(guess_of(&failure), None);
}

#[test]
fn the_origin_says_what_became_of_the_users_river() {
    let origin = |yours| failure_of(remembers_only_the_stone, &[yours]).origin;
    assert_eq!(origin("0,1,2,3,6"), Origin::Yours);
    assert_eq!(origin("0,1,2,3,6,9,12"), Origin::ShrunkFromYours);
    assert_eq!(origin("0,1,3,5,6,8,12,17"), Origin::ApartFromYours);
    assert_eq!(origin("0,1,3"), Origin::Judge);
}
