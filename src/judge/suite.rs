//! `gen --suite`: the judge's best rivers, for other judges.

use super::{long_rivers, rivers};
use crate::River;

const OF_EACH_VERDICT: usize = 48;

/// Half of each verdict. The first 96 are released, so others only ever come after them.
pub fn rivers(seed: u64) -> Vec<River> {
    let mut chosen: Vec<River> = Vec::new();
    let mut taken_by_verdict = [0; 2];
    for river in [
        rivers::first_known(),
        rivers::far(),
        rivers::large(seed),
        rivers::medium(seed),
        rivers::seeded(seed),
    ]
    .concat()
    {
        let taken = &mut taken_by_verdict[usize::from(river.can_cross())];
        if *taken < OF_EACH_VERDICT && !chosen.contains(&river) {
            *taken += 1;
            chosen.push(river);
        }
    }
    let mut later = [rivers::known(), long_rivers::for_keys()].concat();
    later.retain(|river| !chosen.contains(river));
    let crossable = later.iter().filter(|river| river.can_cross()).count();
    // Most of those can be crossed, so near misses even them out.
    let misses = rivers::seeded(seed)
        .into_iter()
        .rev()
        .filter(|river| !river.can_cross() && !chosen.contains(river));
    later.extend(Vec::from_iter(
        misses.take((2 * crossable).saturating_sub(later.len())),
    ));
    [rivers::sorted(chosen), rivers::sorted(later)].concat()
}
