//! Rivers for faults that no short river shows: a memo's key that two states share.
//!
//! Such a key does harm only if one of the two is met first, and every route needs the
//! other. Dense rivers have too many routes for that. These have one, with dead ends beside it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::rivers::{cruise, river};
use crate::River;
use crate::random::Random;

/// Seeds of [`fast_then_slow`] that between them show nearly every joined key in every order of search.
/// They were chosen greedily from the first 150,000, and a test holds them to it.
const SEEDS_FOR_JOINED_KEYS: &[u64] = &[8_640, 87_307, 116_373, 230, 1_528, 13_396, 439];

pub fn for_keys() -> Vec<River> {
    let mut rivers: Vec<River> = SEEDS_FOR_JOINED_KEYS
        .iter()
        .map(|&seed| fast_then_slow(seed))
        .collect();
    // The same speeds come back all along, so some pair of states is any distance apart, as a key like i + 1000k needs.
    rivers.extend([1, 2].map(|seed| comb(2_000, &mut Random::new(seed), |_| (4..=7, true))));
    rivers.extend([two_speeds(true), two_speeds(false)]);
    rivers
}

/// One route, whose speed wanders within the range for each position. Where that asks for them,
/// a dead end lies beside every other landing: a jump that a search may try first.
fn comb(
    stone_count: usize,
    random: &mut Random,
    plan: impl Fn(u64) -> (RangeInclusive<u64>, bool),
) -> River {
    let mut jumps = vec![0, 1_u64];
    let mut position = 1;
    while jumps.len() <= stone_count {
        let (jump, speeds) = (jumps[jumps.len() - 1], plan(position).0);
        let wanted = (jump + random.within(0..3) - 1).clamp(*speeds.start(), *speeds.end());
        jumps.push(wanted.clamp(jump - 1, jump + 1));
        position += jumps[jumps.len() - 1];
    }

    let (mut stones, mut position, mut has_decoy) = (BTreeSet::from([0]), 0, false);
    for &[before, jump, after] in jumps.array_windows() {
        let decoy = (before + random.within(0..3)).saturating_sub(1);
        let is_dead_end = decoy != jump && (jump + after).abs_diff(2 * decoy) > 1;
        has_decoy = !has_decoy && before > 3 && is_dead_end && plan(position).1;
        let landings = [Some(position + jump), has_decoy.then_some(position + decoy)];
        if stones.len() + 2 >= stone_count {
            stones.insert(position + jump);
            break;
        }
        stones.extend(landings.into_iter().flatten());
        position += jump;
    }
    river(stones)
}

/// Jumps of two digits early on, and of one digit later: 78 and 12 join to the same digits as 781 and 2.
fn fast_then_slow(seed: u64) -> River {
    let mut random = Random::new(seed);
    let (top, middle, slow) = (
        random.pick(&[11, 11, 12, 13, 14, 16, 19, 21, 22]),
        random.within(4..16),
        random.within(2..9),
    );
    let (turn, dip) = (top * top / 2 + 4 * top, random.within(600..1_500));
    comb(148, &mut random, |position| match position {
        _ if position < turn => (top - 1..=top + 1, true),
        _ if position < dip => (middle..=middle + 1, false),
        _ => (slow..=slow + 2, false),
    })
}

/// Two trails part: one keeps a speed of 40, and one speeds up to 300. So neighbouring stones have
/// arrivals any amount apart, as a key like 100i + k needs. Only one of them reaches the last stone.
fn two_speeds(fast_one_crosses: bool) -> River {
    let fast = cruise(300, 301);
    let slow = cruise(40, if fast_one_crosses { 1_140 } else { 1_160 });
    river(BTreeSet::from_iter(
        fast.stones().iter().chain(slow.stones()).copied(),
    ))
}
