//! `gen --suite`: the judge's best rivers, for other judges.

use super::{collisions, long_rivers, measures, rivers};
use crate::River;

const OF_EACH_VERDICT: usize = 48;

/// Four groups, each with half of each verdict. All are released, so others only ever come after
/// them.
pub fn rivers(seed: u64) -> Vec<River> {
    let mut suite = rivers::sorted(first_rivers(seed));
    let second = [rivers::second_known(), long_rivers::for_keys()];
    append(second.concat(), &mut suite, seed);
    let third = [
        rivers::known(),
        rivers::wrapping(),
        measures::top_rungs(),
        collisions::multipliers::all(),
    ];
    append(third.concat(), &mut suite, seed);
    append(collisions::shifts::all(), &mut suite, seed);
    suite
}

fn first_rivers(seed: u64) -> Vec<River> {
    let candidates = [
        rivers::first_known(),
        rivers::far(),
        rivers::large(seed),
        // The judge itself does without this one.
        vec![rivers::solid_then(998, 99_999_999)],
        rivers::medium(seed),
        rivers::seeded(seed),
    ];
    let mut crossable = Vec::new();
    let mut uncrossable = Vec::new();
    for river in candidates.concat() {
        let alike = if river.can_cross() {
            &mut crossable
        } else {
            &mut uncrossable
        };
        if alike.len() < OF_EACH_VERDICT && !alike.contains(&river) {
            alike.push(river);
        }
    }
    [crossable, uncrossable].concat()
}

fn append(mut group: Vec<River>, suite: &mut Vec<River>, seed: u64) {
    group.retain(|river| !suite.contains(river));

    // Most of those can be crossed, so near misses even them out.
    let crossable = group.iter().filter(|river| river.can_cross()).count();
    let uncrossable = group.len() - crossable;
    let mut misses = rivers::seeded(seed);
    misses.retain(|river| !river.can_cross() && !suite.contains(river));
    misses.reverse();
    misses.truncate(crossable.saturating_sub(uncrossable));

    group.extend(misses);
    suite.extend(rivers::sorted(group));
}
