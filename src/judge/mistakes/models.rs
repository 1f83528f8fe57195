//! Small faulty solutions. Each behaves as a learner's with that one mistake does.

use std::collections::{BTreeSet, HashSet, VecDeque};

use super::behaviour::Behaviour::{self, EndlessRecursion, OutOfRange, Returns};

/// Changes of speed, in the order in which a solution tries them.
pub type Order = [i64; 3];
pub const ORDERS: [Order; 6] = [
    [-1, 0, 1],
    [-1, 1, 0],
    [0, -1, 1],
    [0, 1, -1],
    [1, -1, 0],
    [1, 0, -1],
];

fn index_of(stones: &[u64], position: u64) -> Option<usize> {
    stones.binary_search(&position).ok()
}

/// The stones that can be reached from a state, with the jump to each.
pub fn landings(
    stones: &[u64],
    (stone, arrival): (usize, u64),
    order: Order,
) -> impl Iterator<Item = (usize, u64)> {
    let jumps = order
        .into_iter()
        .filter_map(move |change| arrival.checked_add_signed(change))
        .filter(|&jump| jump > 0);
    jumps.filter_map(move |jump| Some((index_of(stones, stones[stone] + jump)?, jump)))
}

/// The plain method, but each stone's arrivals pass through `keep` before they are used.
pub fn arrivals(
    stones: &[u64],
    first: u64,
    keep: impl Fn(&BTreeSet<u64>) -> BTreeSet<u64>,
) -> Vec<BTreeSet<u64>> {
    let mut table = vec![BTreeSet::new(); stones.len()];
    table[0].insert(first);
    for stone in 0..stones.len() {
        table[stone] = keep(&table[stone]);
        for arrival in table[stone].clone() {
            for (target, jump) in landings(stones, (stone, arrival), ORDERS[0]) {
                table[target].insert(jump);
            }
        }
    }
    table
}

pub fn crosses(stones: &[u64], keep: impl Fn(&BTreeSet<u64>) -> BTreeSet<u64>) -> bool {
    !arrivals(stones, 0, keep)[stones.len() - 1].is_empty()
}

pub fn crosses_from(stones: &[u64], first: u64) -> bool {
    !arrivals(stones, first, BTreeSet::clone)[stones.len() - 1].is_empty()
}

/// The longest jump that lands on any stone.
pub fn top_speed(stones: &[u64]) -> u64 {
    arrivals(stones, 0, BTreeSet::clone)
        .iter()
        .filter_map(BTreeSet::last)
        .fold(0, |top, &jump| top.max(jump))
}

/// How a search goes, and when it marks a state as seen.
#[derive(Clone, Copy)]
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

/// A search that takes two states with the same `key` for one.
pub fn with_key(stones: &[u64], walk: Walk, order: Order, key: impl Fn(usize, u64) -> u64) -> bool {
    let is_recursive = matches!(walk, Walk::MarksOnEntry | Walk::MarksOnFailing);
    // The flag is for a call that is about to return false.
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([((0, 0), false)]));
    while let Some((state, is_leaving)) = if let Walk::Queue = walk {
        waiting.pop_front()
    } else {
        waiting.pop_back()
    } {
        let (own, mut next) = (
            key(state.0, state.1),
            Vec::from_iter(landings(stones, state, order)),
        );
        if state.0 == stones.len() - 1 && !(is_recursive && seen.contains(&own)) {
            return true;
        } else if is_leaving {
            seen.insert(own);
        } else if !is_recursive {
            next.retain(|landing| seen.insert(key(landing.0, landing.1)));
            waiting.extend(next.into_iter().map(|landing| (landing, false)));
        } else if !seen.contains(&own) {
            match walk {
                Walk::MarksOnEntry => drop(seen.insert(own)),
                _ => waiting.push_back((state, true)),
            }
            waiting.extend(next.into_iter().rev().map(|landing| (landing, false)));
        }
    }
    false
}

/// A right search under another rule, which gives the positions and the jumps that may follow a state.
/// It starts from `start`, and `is_across` says when it is done.
pub fn under_rule(
    stones: &[u64],
    start: (i64, i64),
    rule: impl Fn(i64, i64) -> Vec<(i64, i64)>,
    is_across: impl Fn(i64) -> bool,
) -> bool {
    let (mut seen, mut stack) = (HashSet::new(), vec![start]);
    while let Some((position, jump)) = stack.pop() {
        if is_across(position) {
            return true;
        }
        if is_stone(stones, position) && seen.insert((position, jump)) {
            stack.extend(rule(position, jump));
        }
    }
    false
}

pub fn is_stone(stones: &[u64], position: i64) -> bool {
    u64::try_from(position).is_ok_and(|position| index_of(stones, position).is_some())
}

pub fn greedy(stones: &[u64], order: Order) -> bool {
    std::iter::successors(Some((0, 0)), |&state| landings(stones, state, order).next())
        .any(|state| state.0 == stones.len() - 1)
}

/// A search from stone `start`, whose memo is written only on the way back.
pub fn allows_zero(stones: &[u64], start: usize, order: Order) -> Behaviour {
    if stones[start] != start as u64 {
        return Returns(false);
    }
    let (mut seen, mut stack) = (HashSet::new(), vec![(start, start as u64)]);
    let mut is_first = true;
    while let Some((stone, arrival)) = stack.pop() {
        if stone == stones.len() - 1 {
            return Returns(true);
        }
        if arrival == 0 && !is_first {
            return EndlessRecursion;
        }
        is_first = false;
        if seen.insert((stone, arrival)) {
            let jumps = order
                .into_iter()
                .rev()
                .filter_map(|change| arrival.checked_add_signed(change));
            stack.extend(
                jumps.filter_map(|jump| Some((index_of(stones, stones[stone] + jump)?, jump))),
            );
        }
    }
    Returns(false)
}

/// Looks back from each stone. `reads_all` is `|` where others write `||`.
pub fn square_table(
    stones: &[u64],
    [checks_gaps, breaks_early, reads_all]: [bool; 3],
) -> Behaviour {
    let count = stones.len();
    if checks_gaps && (1..count).any(|stone| stones[stone] - stones[stone - 1] > stone as u64) {
        return Returns(false);
    }
    let mut table = HashSet::from([(0, 0)]);
    for to in 1..count {
        let longest = |from: usize| if breaks_early { from + 1 } else { count - 1 } as u64;
        for from in (0..to)
            .rev()
            .take_while(|&from| stones[to] - stones[from] <= longest(from))
        {
            let jump = stones[to] - stones[from];
            let slower = table.contains(&(from, jump - 1)) || table.contains(&(from, jump));
            if jump + 1 == count as u64 && (reads_all || !slower) {
                return OutOfRange;
            }
            if slower || table.contains(&(from, jump + 1)) {
                table.insert((to, jump));
            }
        }
    }
    Returns(table.iter().any(|state| state.0 == count - 1))
}

pub fn stops_at_slow_stone(stones: &[u64], skips_unreached: bool) -> bool {
    let mut table = vec![BTreeSet::from([0])];
    for to in 1..stones.len() {
        let earlier = (0..to)
            .rev()
            .filter(|&from| !skips_unreached || !table[from].is_empty());
        let jumps = earlier.map(|from| (stones[to] - stones[from], &table[from]));
        let fast_enough =
            jumps.take_while(|(jump, arrivals)| *jump <= arrivals.last().unwrap_or(&0) + 1);
        let landed = fast_enough
            .filter(|(jump, arrivals)| arrivals.range(jump - 1..=jump + 1).next().is_some());
        table.push(landed.map(|(jump, _)| jump).collect());
    }
    !table[stones.len() - 1].is_empty()
}
