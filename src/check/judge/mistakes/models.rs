//! What the models of mistakes are built from: right solutions, each with one part left open.

use std::collections::{BTreeSet, HashSet};

/// Changes of speed, in the order in which a solution tries them.
pub type Order = [i64; 3];

pub const SHORTEST_FIRST: Order = [-1, 0, 1];
pub const LONGEST_FIRST: Order = [1, 0, -1];
pub const ORDERS: [Order; 6] = [
    SHORTEST_FIRST,
    [-1, 1, 0],
    [0, -1, 1],
    [0, 1, -1],
    [1, -1, 0],
    LONGEST_FIRST,
];

/// The jumps by which the frog can reach one stone.
pub type Arrivals = BTreeSet<u64>;

/// The frog on a stone, by the stone's index, and the jump that brought it there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub stone: usize,
    pub arrival: u64,
}

pub const START: State = State {
    stone: 0,
    arrival: 0,
};

impl State {
    pub fn is_across(self, stones: &[u64]) -> bool {
        self.stone == stones.len() - 1
    }

    /// Where a change of speed takes the frog, if that is a stone. This allows a jump of 0.
    pub fn after(self, change: i64, stones: &[u64]) -> Option<Self> {
        let jump = self.arrival.checked_add_signed(change)?;
        let position = stones[self.stone] + jump;
        let stone = stones.binary_search(&position).ok()?;
        Some(Self {
            stone,
            arrival: jump,
        })
    }
}

/// The states that one jump forward can lead to.
pub fn landings(
    stones: &[u64],
    state: State,
    order: Order,
) -> impl DoubleEndedIterator<Item = State> {
    order
        .into_iter()
        .filter_map(move |change| state.after(change, stones))
        .filter(|landing| landing.arrival > 0)
}

/// The right answer.
pub fn crosses(stones: &[u64]) -> bool {
    crate::can_cross(stones).expect("a model is given a river")
}

/// As if the frog had reached the first stone by a jump of `first`.
pub fn crosses_after(stones: &[u64], first: u64) -> bool {
    crosses_keeping(stones, first, Arrivals::clone)
}

/// As [`crosses_after`], and as if each stone had only the arrivals that `keep` makes of its own.
pub fn crosses_keeping(stones: &[u64], first: u64, keep: impl Fn(&Arrivals) -> Arrivals) -> bool {
    let last = stones.len() - 1;
    let mut table = vec![Arrivals::new(); stones.len()];
    table[0].insert(first);
    for stone in 0..last {
        for arrival in keep(&table[stone]) {
            for landing in landings(stones, State { stone, arrival }, SHORTEST_FIRST) {
                table[landing.stone].insert(landing.arrival);
            }
        }
    }
    !keep(&table[last]).is_empty()
}

/// The frog by its position, which may be in the water. It is signed so that a rule can say k - 2.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Frog {
    pub position: i64,
    pub arrival: i64,
}

impl Frog {
    pub const AT_THE_START: Self = Self {
        position: 0,
        arrival: 0,
    };
    pub const AFTER_THE_FIRST_JUMP: Self = Self {
        position: 1,
        arrival: 1,
    };
}

/// A right search under another rule: `jumps` says which the frog makes, and `is_across` says at
/// which positions it is done.
pub fn under_rule(
    stones: &[u64],
    start: Frog,
    jumps: impl Fn(Frog) -> Vec<i64>,
    is_across: impl Fn(i64) -> bool,
) -> bool {
    let mut seen = HashSet::new();
    let mut stack = vec![start];
    while let Some(frog) = stack.pop() {
        if is_across(frog.position) {
            return true;
        }
        if !is_stone(stones, frog.position) || !seen.insert(frog) {
            continue;
        }
        for jump in jumps(frog) {
            stack.push(Frog {
                position: frog.position + jump,
                arrival: jump,
            });
        }
    }
    false
}

/// Those of the jumps that go forward.
pub fn forward(jumps: impl IntoIterator<Item = i64>) -> Vec<i64> {
    jumps.into_iter().filter(|&jump| jump > 0).collect()
}

pub fn is_stone(stones: &[u64], position: i64) -> bool {
    stones.binary_search(&(position as u64)).is_ok()
}

pub fn last_position(stones: &[u64]) -> i64 {
    stones[stones.len() - 1] as i64
}

/// The distance to a stone from the one before it.
pub fn gap_before(stones: &[u64], stone: usize) -> u64 {
    stones[stone] - stones[stone - 1]
}

/// A common early test: no frog reaches stone i by a jump longer than i.
pub fn has_no_hopeless_gap(stones: &[u64]) -> bool {
    (1..stones.len()).all(|stone| gap_before(stones, stone) <= stone as u64)
}
