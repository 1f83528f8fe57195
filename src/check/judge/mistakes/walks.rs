//! Searches that take two states with the same key for one. Which of the two is lost depends on
//! which is met first, so each common way to search is here.

use std::collections::{HashSet, VecDeque};

use super::models::{Order, START, State, landings};

/// How a search goes, and when it marks a state as seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Walk {
    MarksOnEntry,
    MarksOnFailing,
    Queue,
    Stack,
}

pub const WALKS: [Walk; 4] = [
    Walk::MarksOnEntry,
    Walk::MarksOnFailing,
    Walk::Queue,
    Walk::Stack,
];

/// What a recursion has yet to do.
enum Task {
    Enter(State),
    /// Every call below the state with this key has returned false.
    MarkFailed(u64),
}

pub fn with_key(stones: &[u64], walk: Walk, order: Order, key: impl Fn(State) -> u64) -> bool {
    match walk {
        Walk::MarksOnEntry | Walk::MarksOnFailing => by_recursion(stones, walk, order, key),
        Walk::Queue | Walk::Stack => by_loop(stones, walk, order, key),
    }
}

/// It keeps its own stack, as a river can be deeper than a browser's.
fn by_recursion(stones: &[u64], walk: Walk, order: Order, key: impl Fn(State) -> u64) -> bool {
    let mut seen = HashSet::new();
    let mut tasks = vec![Task::Enter(START)];
    while let Some(task) = tasks.pop() {
        let state = match task {
            Task::Enter(state) => state,
            Task::MarkFailed(failed_key) => {
                seen.insert(failed_key);
                continue;
            }
        };
        let own_key = key(state);
        if seen.contains(&own_key) {
            continue;
        }
        if state.is_across(stones) {
            return true;
        }
        if walk == Walk::MarksOnEntry {
            seen.insert(own_key);
        } else {
            tasks.push(Task::MarkFailed(own_key));
        }
        // Backwards, so that the first comes off the stack first.
        for landing in landings(stones, state, order).rev() {
            tasks.push(Task::Enter(landing));
        }
    }
    false
}

/// It marks a state as it adds it to those that wait.
fn by_loop(stones: &[u64], walk: Walk, order: Order, key: impl Fn(State) -> u64) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([START]);
    loop {
        let next = if walk == Walk::Queue {
            waiting.pop_front()
        } else {
            waiting.pop_back()
        };
        let Some(state) = next else {
            return false;
        };
        if state.is_across(stones) {
            return true;
        }
        for landing in landings(stones, state, order) {
            if seen.insert(key(landing)) {
                waiting.push_back(landing);
            }
        }
    }
}
