//! Measures a fault instead of guessing at it.
//!
//! A faulty solution that is right on small rivers nearly always caps something: how far it looks
//! back, how many arrivals it keeps, how long a table is. A *ladder* is a river for every size in
//! one measure, each as small as it can be in the others. Halving between a rung that is right and
//! one that is wrong finds the cap, and a small river that shows it.

mod cap;
mod crowds;
mod ladders;
mod leaps;
mod sizes;
#[cfg(test)]
mod tests;

pub use cap::{Cap, find_cap};
pub use ladders::smaller_on_a_ladder;
pub use leaps::over_unreached;
pub use sizes::Measure;

use crate::River;

/// Rungs at growing sizes, so that a low cap is met on a short river. The judge's other rivers
/// already grow in speed, jumps, stones and position.
pub fn low_rungs() -> Vec<River> {
    let mut rivers = Vec::new();
    for size in [6, 16, 64, 256] {
        rivers.push(leaps::over_unreached(size));
        rivers.push(leaps::over_reached(size));
    }
    for size in [5, 20] {
        rivers.push(crowds::needing_the_slowest(size));
        rivers.push(crowds::needing_the_middle(size));
        rivers.push(crowds::needing_the_fastest(size));
    }
    super::rivers::sorted(rivers)
}

/// The longest leaps and the greatest crowds that we can fit in 2,000 stones.
pub fn top_rungs() -> Vec<River> {
    let mut rivers = vec![
        leaps::over_unreached(leaps::MOST_UNREACHED),
        leaps::over_reached(leaps::MOST_REACHED),
    ];
    rivers.extend(crowds::greatest());
    rivers
}
