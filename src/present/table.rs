//! Every state of a river, and which leads to which.
//!
//! States are numbered by the stone that they take off from, and then by jump.
//! So a state comes before all that follow from it, and those are neighbours.

use std::ops::{Range, RangeInclusive};

use crate::River;

/// The frog on the first stone, before any jump.
pub const START: usize = 0;

/// A stone, and a jump that lands on it. The fields are narrow because there can be a million states.
#[derive(Clone)]
struct State {
    stone: u32,
    jump: u32,
    next: Range<u32>,
    wins: bool,
}

pub struct Table {
    river: River,
    states: Vec<State>,
    /// For each stone, its states, shortest arrival first.
    on_stone: Vec<Vec<u32>>,
}

/// The rule of the puzzle: the jumps that may follow `arrival`.
pub fn jumps_after(arrival: u64) -> RangeInclusive<u64> {
    arrival.max(2) - 1..=arrival + 1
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
        let start = State {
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
            table.on_stone[stone].reverse();
            table.jump_from(stone);
        }
        for state in (0..table.states.len()).rev() {
            table.states[state].wins =
                table.is_across(state) || table.next(state).any(|next| table.wins(next));
        }
        table
    }

    fn jump_from(&mut self, from: usize) {
        let Self {
            river,
            states,
            on_stone,
        } = self;
        let (swept, ahead) = on_stone.split_at_mut(from + 1);
        let (stones, mut sources) = (&river.stones()[from..], &swept[from][..]);
        for (offset, position) in stones[1..].iter().enumerate() {
            let jump = position - stones[0];
            while let [slowest, faster @ ..] = sources
                && u64::from(states[*slowest as usize].jump) + 1 < jump
            {
                sources = faster;
            }
            if sources.is_empty() {
                return;
            }
            let (landing, mut lands) = (states.len() as u32, false);
            for &source in sources {
                let State {
                    jump: arrival,
                    next,
                    ..
                } = &mut states[source as usize];
                if u64::from(*arrival) > jump + 1 {
                    break;
                }
                *next = if next.end == 0 { landing } else { next.start }..landing + 1;
                lands = true;
            }
            if lands {
                states.push(State {
                    stone: (from + 1 + offset) as u32,
                    jump: jump as u32,
                    next: 0..0,
                    wins: false,
                });
                ahead
                    .get_mut(offset)
                    .into_iter()
                    .for_each(|arrivals| arrivals.push(landing));
            }
        }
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

    pub fn position(&self, state: usize) -> u64 {
        self.stones()[self.states[state].stone as usize]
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
        self.states[state].stone as usize == self.stones().len() - 1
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
