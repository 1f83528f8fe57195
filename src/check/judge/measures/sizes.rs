//! The ways in which a river can be large.

use serde::Serialize;

use crate::River;
use crate::puzzle::table::Table;

/// The names in JSON are released, and must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The most stones that one jump passes over.
    StonesPassedOver,
    /// The most arrivals on one stone.
    Arrivals,
    /// The longest jump.
    Speed,
    /// The most jumps that the frog can make in a row.
    Jumps,
    Stones,
    /// That of the last stone.
    Position,
}

impl Measure {
    /// Every jump that the frog can make counts, as a solution may try any of them.
    pub fn of(self, river: &River) -> usize {
        match self {
            Self::StonesPassedOver => most_passed_over(&Table::of(river)),
            // With no first jump there is only the start, and no jump arrives there.
            Self::Arrivals if river.stones().get(1) != Some(&1) => 0,
            Self::Arrivals => Table::of(river).most_arrivals(),
            Self::Speed => Table::of(river).top_speed() as usize,
            Self::Jumps => most_jumps(&Table::of(river)),
            Self::Stones => river.stones().len(),
            Self::Position => usize::try_from(river.last_stone()).unwrap_or(usize::MAX),
        }
    }
}

fn most_passed_over(table: &Table) -> usize {
    let mut most = 0;
    for state in 0..table.state_count() {
        for next in table.next(state) {
            most = most.max(table.stone(next) - table.stone(state) - 1);
        }
    }
    most
}

fn most_jumps(table: &Table) -> usize {
    // For each state, the most jumps that can lead to it.
    let mut jumps = vec![0; table.state_count()];
    for state in 0..table.state_count() {
        for next in table.next(state) {
            jumps[next] = jumps[next].max(jumps[state] + 1);
        }
    }
    jumps.into_iter().max().unwrap_or(0)
}
