//! Results that are no boolean, and count by their truth as they do in Python.

use std::collections::HashSet;

use super::stand_in::{StandInRunner, guess_of, judged, judged_only};
use crate::check::judge::{Judgement, Reply, Verdict};

type Solver = fn(&[u64]) -> bool;

fn truthy(text: &str) -> Reply {
    Reply::ByTruth {
        text: text.to_owned(),
        truth: true,
    }
}

fn falsy(text: &str) -> Reply {
    Reply::ByTruth {
        text: text.to_owned(),
        truth: false,
    }
}

fn crosses(stones: &[u64]) -> bool {
    crate::can_cross(stones).unwrap()
}

/// Always takes the longest jump that lands.
fn greedy(stones: &[u64]) -> bool {
    let mut position = 0;
    let mut arrival = 0;
    loop {
        let mut jumps = (arrival.max(2) - 1..=arrival + 1).rev();
        let Some(jump) = jumps.find(|jump| stones.contains(&(position + jump))) else {
            return stones.last() == Some(&position);
        };
        position += jump;
        arrival = jump;
    }
}

fn by_gaps_alone(stones: &[u64]) -> bool {
    (1..stones.len()).all(|stone| stones[stone] - stones[stone - 1] <= stone as u64)
}

fn with_no_jump_over_40(stones: &[u64]) -> bool {
    let mut seen = HashSet::new();
    let mut stack = vec![(0, 0)];
    while let Some((position, arrival)) = stack.pop() {
        if stones.last() == Some(&position) {
            return true;
        }
        for jump in arrival.max(2) - 1..=(arrival + 1).min(40) {
            let landing = position + jump;
            if stones.binary_search(&landing).is_ok() && seen.insert((landing, jump)) {
                stack.push((landing, jump));
            }
        }
    }
    false
}

/// Judges a solution that replies `yes` where its method says true, and `no` elsewhere.
fn judged_saying(method: Solver, yes: &Reply, no: &Reply) -> Judgement {
    let solution = StandInRunner::new(|stones, _| {
        let reply = if method(stones) { yes } else { no };
        reply.clone()
    });
    judged(solution, &[])
}

fn guessed(method: Solver, yes: &Reply, no: &Reply) -> Option<&'static str> {
    let failure = judged_saying(method, yes, no).failure.unwrap();
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
    guess_of(&failure)
}

#[test]
fn a_result_with_the_right_truth_is_accepted_and_noted() {
    let numbers = judged_saying(crosses, &truthy("1"), &falsy("0"));
    assert_eq!(numbers.verdict(), Some(Verdict::Accepted));
    assert_eq!(numbers.not_a_boolean.as_deref(), Some("1"));

    let falls_off_its_end = judged_saying(crosses, &Reply::Boolean(true), &falsy("None"));
    assert_eq!(falls_off_its_end.verdict(), Some(Verdict::Accepted));
    assert_eq!(falls_off_its_end.not_a_boolean.as_deref(), Some("None"));

    let booleans = judged_saying(crosses, &Reply::Boolean(true), &Reply::Boolean(false));
    assert_eq!(booleans.not_a_boolean, None);
}

#[test]
fn only_a_right_result_is_noted() {
    let counts_stones = StandInRunner::new(|stones, _| truthy(&stones.len().to_string()));
    let judgement = judged_only(counts_stones, &["0,2", "0,1,3", "0,1,3,6"]);
    assert_eq!(judgement.verdict(), Some(Verdict::WrongAnswer));
    assert_eq!(judgement.not_a_boolean.as_deref(), Some("3"));
}

#[test]
fn in_other_languages_a_number_is_still_wrong() {
    let one = Reply::NotBoolean("1".to_owned());
    let zero = Reply::NotBoolean("0".to_owned());
    assert_eq!(guessed(crosses, &one, &zero), Some("not_a_boolean"));
}

#[test]
fn a_lost_result_is_a_missing_return() {
    let none = falsy("None");
    let no = Reply::Boolean(false);
    assert_eq!(guessed(crosses, &none, &none), Some("returns_nothing"));
    assert_eq!(guessed(crosses, &none, &no), Some("returns_nothing"));
    // It says false only in an early test.
    assert_eq!(guessed(by_gaps_alone, &none, &no), Some("returns_nothing"));
}

#[test]
fn the_string_false_is_not_a_boolean() {
    for (yes, no) in [("'true'", "'false'"), ("'True'", "'False'")] {
        let guess = guessed(crosses, &truthy(yes), &truthy(no));
        assert_eq!(guess, Some("not_a_boolean"), "{no}");
    }
}

#[test]
fn a_result_that_is_true_by_accident_is_not_blamed_on_the_search() {
    for (yes, no) in [("'yes'", "'no'"), ("4", "-1"), ("[True]", "[False]")] {
        assert_eq!(guessed(crosses, &truthy(yes), &truthy(no)), None, "{no}");
    }
}

#[test]
fn another_mistake_is_named_however_the_answer_is_written() {
    let mistakes: [(Solver, &str); 4] = [
        (greedy, "greedy"),
        (by_gaps_alone, "gaps_alone"),
        (with_no_jump_over_40, "caps_jumps"),
        (|stones| !crosses(stones), "inverted"),
    ];
    let ways = [
        (truthy("1"), falsy("0")),
        (Reply::Boolean(true), falsy("None")),
        (truthy("{2, 3}"), falsy("set()")),
    ];
    for (method, name) in mistakes {
        for (yes, no) in &ways {
            assert_eq!(guessed(method, yes, no), Some(name), "{yes:?}, {no:?}");
        }
    }
    assert_eq!(
        guessed(crosses, &falsy("0"), &falsy("0")),
        Some("always_false")
    );
}
