//! `gen --suite`: the judge's best rivers, for other judges.

use super::{collisions, long_rivers, measures, rivers};
use crate::River;

/// Half can be crossed. Those with the fewest stones come first.
pub fn rivers(seed: u64) -> Vec<River> {
    let best = [
        rivers::known(),
        rivers::far(),
        rivers::wrapping(),
        rivers::medium(seed),
        rivers::large(seed),
        long_rivers::for_keys(),
        measures::top_rungs(),
        collisions::all(),
    ];
    let mut suite = Vec::new();
    for river in best.concat() {
        if !suite.contains(&river) {
            suite.push(river);
        }
    }

    // Seeded rivers even out the two answers.
    let crossable = suite.iter().filter(|river| river.can_cross()).count();
    let uncrossable = suite.len() - crossable;
    let rarer_answer = crossable < uncrossable;
    let mut others = rivers::seeded(seed);
    others.retain(|river| river.can_cross() == rarer_answer && !suite.contains(river));
    others.truncate(crossable.abs_diff(uncrossable));
    suite.extend(others);
    rivers::sorted(suite)
}
