//! How many rivers a solution is given, so that a slow one does not keep the user waiting.

use std::time::Duration;

/// What a solution spends on the smallest rivers.
///
/// The steps lie where few solutions do. One that sizes its work by the river takes under 0.05 ms,
/// and one that fills a table of 2,001 x 2,001 from 0.3 ms to, cell by cell in Python, 200 ms.
#[derive(Clone, Copy)]
pub enum Pace {
    Quick,
    Heavy,
    Ponderous,
}

/// How many calls a solution of each pace is given for one purpose.
#[derive(Clone, Copy)]
pub struct Budget {
    pub quick: usize,
    pub heavy: usize,
    pub ponderous: usize,
}

pub const UNLIMITED: usize = usize::MAX;

impl Pace {
    pub fn of(time: Duration) -> Self {
        match time.as_micros() {
            ..150 => Self::Quick,
            150..350_000 => Self::Heavy,
            _ => Self::Ponderous,
        }
    }

    pub fn allows(self, budget: Budget) -> usize {
        match self {
            Self::Quick => budget.quick,
            Self::Heavy => budget.heavy,
            Self::Ponderous => budget.ponderous,
        }
    }
}
