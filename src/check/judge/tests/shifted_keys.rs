//! Solutions whose key is one `i32`, with one of its parts shifted by 12 to 20 bits.
//!
//! A whole judgement takes about a second, so these are a sample. The tests of `mistakes` try every
//! shift, in every way to search, on the rivers alone.

use std::collections::{HashSet, VecDeque};

use super::stand_in::{StandInRunner, failure_of, guess_of, judged};
use crate::check::judge::{Reply, Verdict};

/// Makes a key of a stone's index, its position and an arrival.
type KeyMaker<'a> = &'a dyn Fn(i32, i32, i32) -> i32;
type KeyedSolver = fn(&[u64], KeyMaker) -> bool;

/// The frog on a stone, by the stone's index, and the jump that brought it there.
type StoneAndJump = (usize, u64);

fn key_of((stone, arrival): StoneAndJump, stones: &[u64], key: KeyMaker) -> i32 {
    key(stone as i32, stones[stone] as i32, arrival as i32)
}

/// The shortest jump comes first.
fn landings((stone, arrival): StoneAndJump, stones: &[u64]) -> Vec<StoneAndJump> {
    let mut landings = Vec::new();
    for jump in arrival.max(2) - 1..=arrival + 1 {
        if let Ok(landing) = stones.binary_search(&(stones[stone] + jump)) {
            landings.push((landing, jump));
        }
    }
    landings
}

fn breadth_first(stones: &[u64], key: KeyMaker) -> bool {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(state) = queue.pop_front() {
        if state.0 == stones.len() - 1 {
            return true;
        }
        if seen.insert(key_of(state, stones, key)) {
            queue.extend(landings(state, stones));
        }
    }
    false
}

/// It tries the longest jump first, and remembers only the states that failed.
fn with_a_memo(stones: &[u64], key: KeyMaker) -> bool {
    fn crosses(
        state: StoneAndJump,
        stones: &[u64],
        key: KeyMaker,
        failed: &mut HashSet<i32>,
    ) -> bool {
        if state.0 == stones.len() - 1 {
            return true;
        }
        if failed.contains(&key_of(state, stones, key)) {
            return false;
        }
        for landing in landings(state, stones).into_iter().rev() {
            if crosses(landing, stones, key, failed) {
                return true;
            }
        }
        failed.insert(key_of(state, stones, key));
        false
    }
    crosses((0, 0), stones, key, &mut HashSet::new())
}

/// It goes through the stones, and asks its set for every jump that could have reached each.
fn stone_by_stone(stones: &[u64], key: KeyMaker) -> bool {
    let mut reached = HashSet::from([key_of((0, 0), stones, key)]);
    for stone in 0..stones.len() {
        for arrival in 0..=stone as u64 {
            if !reached.contains(&key_of((stone, arrival), stones, key)) {
                continue;
            }
            for landing in landings((stone, arrival), stones) {
                if landing.0 == stones.len() - 1 {
                    return true;
                }
                reached.insert(key_of(landing, stones, key));
            }
        }
    }
    false
}

#[track_caller]
fn assert_named(search: KeyedSolver, key: KeyMaker) {
    let failure = failure_of(|stones, _| Reply::Boolean(search(stones, key)), &[]);
    assert_eq!(guess_of(&failure), Some("memo_key"));
    assert_eq!(failure.cap, None);
}

#[test]
fn a_shifted_position_that_wraps_is_named() {
    assert_named(with_a_memo, &|_, position, jump| (position << 12) | jump);
    assert_named(breadth_first, &|_, position, jump| (position << 20) + jump);
}

#[test]
fn a_position_that_runs_into_a_shifted_jump_is_named() {
    assert_named(with_a_memo, &|_, position, jump| (jump << 16) | position);
    assert_named(breadth_first, &|_, position, jump| (jump << 20) ^ position);
}

#[test]
fn a_stone_that_only_seems_to_be_reached_is_a_wrong_answer() {
    for bits in [12, 16, 20] {
        let key = |_, position: i32, jump| (position << bits) | jump;
        let solution = |stones: &[u64], _: &[_]| Reply::Boolean(stone_by_stone(stones, &key));
        let failure = failure_of(solution, &[]);
        assert_eq!(failure.verdict, Verdict::WrongAnswer);
        assert!(matches!(guess_of(&failure), None | Some("memo_key")));
        assert_eq!(failure.cap, None);
    }
}

#[test]
fn the_same_shifts_are_right_with_an_index() {
    for bits in [12, 20] {
        let index_first = |index: i32, _, jump| (index << bits) | jump;
        let jump_first = |index, _, jump: i32| (jump << bits) | index;
        for key in [&index_first as KeyMaker, &jump_first] {
            let solution =
                StandInRunner::new(|stones, _| Reply::Boolean(breadth_first(stones, key)));
            assert_eq!(judged(solution, &[]).verdict(), Some(Verdict::Accepted));
        }
    }
}
