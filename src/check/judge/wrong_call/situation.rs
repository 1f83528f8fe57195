//! What a call asks about, and what the true answer is.

use std::collections::HashSet;

use crate::River;
use crate::puzzle::trace::jumps_after;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// On the first stone, before any jump.
    Start,
    Arrived {
        position: u64,
        jump: u64,
    },
    Leaving {
        position: u64,
        jump: u64,
    },
    /// In the water, or past the last stone.
    NoStoneAt(i64),
    NoStoneWithIndex(i64),
    /// A first jump that is longer than 1.
    FalseStart(u64),
    Backward(i64),
    /// A jump of 0, which some searches allow and take no harm from.
    Still,
}

impl Situation {
    /// Whether `result` is surely untrue. Any search may say false of a move that the rule forbids.
    pub fn is_belied_by(self, result: bool, river: &River) -> bool {
        match self {
            Self::Still => false,
            _ => result != self.route(river).is_some(),
        }
    }

    /// Whether the rule lets a frog be in it.
    pub fn is_allowed(self) -> bool {
        matches!(
            self,
            Self::Start | Self::Arrived { .. } | Self::Leaving { .. }
        )
    }

    /// The positions by which the frog can cross from here, if it can.
    pub fn route(self, river: &River) -> Option<Vec<u64>> {
        let mut search = Search {
            river,
            seen: HashSet::new(),
        };
        match self {
            Self::Start => search.after(0, 0),
            Self::Arrived { position, jump } => search.after(position, jump),
            Self::Leaving { position, .. } if position == river.last_stone() => {
                Some(vec![position])
            }
            Self::Leaving { position, jump } => search.by(position, jump),
            _ => None,
        }
    }
}

struct Search<'a> {
    river: &'a River,
    seen: HashSet<(u64, u64)>,
}

impl Search<'_> {
    fn after(&mut self, position: u64, arrival: u64) -> Option<Vec<u64>> {
        if position == self.river.last_stone() {
            return Some(vec![position]);
        }
        if !self.seen.insert((position, arrival)) {
            return None;
        }
        // The longest jump first, for a short route.
        let mut jumps = jumps_after(arrival).rev();
        jumps.find_map(|jump| self.by(position, jump))
    }

    fn by(&mut self, position: u64, jump: u64) -> Option<Vec<u64>> {
        let landing = position + jump;
        if !self.river.stones().contains(&landing) {
            return None;
        }
        let mut route = self.after(landing, jump)?;
        route.insert(0, position);
        Some(route)
    }
}
