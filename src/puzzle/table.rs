//! Every state of a river, and which leads to which.
//!
//! States are numbered by the stone that they take off from, and then by jump.
//! So a state comes before all that follow from it, and those are neighbours.

use std::ops::Range;

use crate::River;
use crate::puzzle::landings::for_each_landing;
use crate::puzzle::trace::jumps_after;

/// The frog on the first stone, before any jump.
pub const START: usize = 0;

/// A stone, and a jump that lands on it. The fields are narrow because there can be a million states.
#[derive(Clone)]
struct StateEntry {
    stone: u32,
    jump: u32,
    next: Range<u32>,
    wins: bool,
}

/// A state that the frog takes off from.
struct Takeoff {
    state: usize,
    arrival: u64,
}

pub struct Table {
    river: River,
    states: Vec<StateEntry>,
    /// For each stone, its states, shortest arrival first.
    on_stone: Vec<Vec<u32>>,
}

/// The jumps that may follow any of these, shortest first.
pub fn jumps_after_any(arrivals: &[u64]) -> Vec<u64> {
    let mut jumps: Vec<u64> = arrivals.iter().copied().flat_map(jumps_after).collect();
    jumps.sort_unstable();
    jumps.dedup();
    jumps
}

impl Table {
    pub fn of(river: &River) -> Self {
        Self::of_first(river, river.stones().len())
    }

    /// Sweeps only the first `stone_count` stones, and can tell only of those.
    pub fn of_first(river: &River, stone_count: usize) -> Self {
        let start = StateEntry {
            stone: 0,
            jump: 0,
            next: 0..0,
            wins: false,
        };
        let mut table = Self {
            river: river.clone(),
            states: vec![start],
            on_stone: vec![Vec::new(); stone_count],
        };
        table.on_stone[0].push(START as u32);
        for stone in 0..stone_count {
            table.add_states_after(stone);
            // They came longest arrival first, as earlier stones are swept first.
            table.on_stone[stone].reverse();
        }
        for state in (0..table.states.len()).rev() {
            table.states[state].wins =
                table.is_across(state) || table.next(state).any(|next| table.wins(next));
        }
        table
    }

    /// Adds a state for each landing from the stone `from`, and links the states that lead to it.
    fn add_states_after(&mut self, from: usize) {
        let as_source = |state| Takeoff {
            state,
            arrival: self.arrival(state),
        };
        let sources: Vec<Takeoff> = self.states_on(from).map(as_source).collect();
        let stones = &self.river.stones()[from..];
        let jump_of = |source: &Takeoff| source.arrival;

        for_each_landing(stones, &sources, jump_of, |landing| {
            let new_state = self.states.len() as u32;
            let stone = from + 1 + landing.stones_passed;
            self.states.push(StateEntry {
                stone: stone as u32,
                jump: landing.jump as u32,
                next: 0..0,
                wins: false,
            });
            if let Some(states) = self.on_stone.get_mut(stone) {
                states.push(new_state);
            }
            for source in landing.allowed_by {
                let next = &mut self.states[source.state].next;
                if next.start == next.end {
                    next.start = new_state;
                }
                next.end = new_state + 1;
            }
        });
    }

    pub fn river(&self) -> &River {
        &self.river
    }

    pub fn stones(&self) -> &[u64] {
        self.river.stones()
    }

    /// The index of the stone at `position`, unless that is water.
    pub fn stone_at(&self, position: u64) -> Option<usize> {
        self.stones().binary_search(&position).ok()
    }

    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// The index of the state's stone.
    pub fn stone(&self, state: usize) -> usize {
        self.states[state].stone as usize
    }

    pub fn position(&self, state: usize) -> u64 {
        self.stones()[self.stone(state)]
    }

    pub fn arrival(&self, state: usize) -> u64 {
        self.states[state].jump.into()
    }

    /// The states that one jump leads to, shortest jump first.
    pub fn next(&self, state: usize) -> Range<usize> {
        let next = &self.states[state].next;
        next.start as usize..next.end as usize
    }

    /// The state that `jump` leads to, unless it ends in water.
    pub fn after(&self, state: usize, jump: u64) -> Option<usize> {
        self.next(state).find(|&next| self.arrival(next) == jump)
    }

    pub fn is_across(&self, state: usize) -> bool {
        self.stone(state) == self.stones().len() - 1
    }

    /// Whether the last stone can be reached from here.
    pub fn wins(&self, state: usize) -> bool {
        self.states[state].wins
    }

    /// Shortest arrival first.
    pub fn states_on(
        &self,
        stone: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.on_stone[stone].iter().map(|&state| state as usize)
    }

    pub fn arrivals(&self, stone: usize) -> Vec<u64> {
        self.states_on(stone)
            .map(|state| self.arrival(state))
            .collect()
    }

    /// The longest jump that lands on any stone.
    pub fn top_speed(&self) -> u64 {
        // The last state of each stone is its fastest.
        let fastest = self.on_stone.iter().filter_map(|states| states.last());
        let arrivals = fastest.map(|&state| self.arrival(state as usize));
        arrivals.max().unwrap_or(0)
    }

    /// The most arrivals on one stone. The start counts as one.
    pub fn most_arrivals(&self) -> usize {
        self.on_stone.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The positions that one jump from this stone can land on.
    pub fn landings(&self, stone: usize) -> Vec<u64> {
        let jumps = jumps_after_any(&self.arrivals(stone));
        jumps
            .iter()
            .map(|jump| self.stones()[stone] + jump)
            .filter(|&to| self.stone_at(to).is_some())
            .collect()
    }

    /// The route that a search finds by trying the shortest jump first. Empty if there is none.
    pub fn first_route(&self) -> Vec<usize> {
        let start = self.wins(START).then_some(START);
        std::iter::successors(start, |&state| {
            self.next(state).find(|&next| self.wins(next))
        })
        .collect()
    }
}
