//! Rivers for faults that no short river shows: a memo's key that two states share.
//!
//! Such a key does harm only if one of the two is met first, and every route needs the
//! other. Dense rivers have too many routes for that. These have one, with dead ends beside it.

use std::collections::BTreeSet;

use super::rivers::{cruise, river};
use crate::River;
use crate::puzzle::random::Random;

/// Seeds of [`fast_then_slow`] that between them show nearly every joined key in every order of
/// search. They were chosen greedily from the first 150,000, and a test holds them to it.
const SEEDS_FOR_JOINED_KEYS: &[u64] = &[8_640, 87_307, 116_373, 230, 1_528, 13_396, 439];

/// What one part of a [`comb`] is like.
struct Stretch {
    slowest: u64,
    fastest: u64,
    has_dead_ends: bool,
}

pub fn for_keys() -> Vec<River> {
    let mut rivers = Vec::new();
    for &seed in SEEDS_FOR_JOINED_KEYS {
        rivers.push(fast_then_slow(seed));
    }
    rivers.push(steady(1));
    rivers.push(steady(2));
    // The fast trail ends at 45,150, and the slow one at 44,780 or at 45,580.
    rivers.push(two_speeds(1_140));
    rivers.push(two_speeds(1_160));
    rivers
}

/// Jumps of two digits early on, and of one digit later: 78 and 12 join to the same digits as 781
/// and 2.
fn fast_then_slow(seed: u64) -> River {
    let mut random = Random::new(seed);
    let fast = random.pick(&[11, 11, 12, 13, 14, 16, 19, 21, 22]);
    let middling = random.within(4..16);
    let slow = random.within(2..9);
    let end_of_fast = fast * fast / 2 + 4 * fast;
    let end_of_middling = random.within(600..1_500);

    let stretch_at = |position| {
        if position < end_of_fast {
            Stretch {
                slowest: fast - 1,
                fastest: fast + 1,
                has_dead_ends: true,
            }
        } else if position < end_of_middling {
            Stretch {
                slowest: middling,
                fastest: middling + 1,
                has_dead_ends: false,
            }
        } else {
            Stretch {
                slowest: slow,
                fastest: slow + 2,
                has_dead_ends: false,
            }
        }
    };
    comb(148, &mut random, stretch_at)
}

/// The same speeds come back all along, so some pair of states is any distance apart, as a key
/// like i + 1000k needs.
fn steady(seed: u64) -> River {
    let stretch_at = |_| Stretch {
        slowest: 4,
        fastest: 7,
        has_dead_ends: true,
    };
    comb(2_000, &mut Random::new(seed), stretch_at)
}

/// Two trails part: one keeps a speed of 40, and one speeds up to 300. So neighbouring stones have
/// arrivals any amount apart, as a key like 100i + k needs. Only one reaches the last stone.
fn two_speeds(slow_stone_count: usize) -> River {
    let mut stones = BTreeSet::<u64>::new();
    stones.extend(cruise(300, 301).stones());
    stones.extend(cruise(40, slow_stone_count).stones());
    river(stones)
}

/// One route. Where its stretch asks for them, a dead end lies beside every other landing: a jump
/// that a search may try first.
fn comb(stone_count: usize, random: &mut Random, stretch_at: impl Fn(u64) -> Stretch) -> River {
    let jumps = wandering_jumps(stone_count, random, &stretch_at);
    let mut stones = BTreeSet::from([0]);
    let mut position = 0;
    let mut last_had_decoy = false;
    for &[before, jump, after] in jumps.array_windows() {
        if stones.len() + 2 >= stone_count {
            stones.insert(position + jump);
            break;
        }
        let decoy = (before + random.within(0..3)).saturating_sub(1);
        // From the decoy, the frog must not be able to join the route at its next landing but one.
        let is_dead_end = decoy != jump && (jump + after).abs_diff(2 * decoy) > 1;
        let wants_decoy = !last_had_decoy && before > 3 && stretch_at(position).has_dead_ends;
        let has_decoy = wants_decoy && is_dead_end;
        if has_decoy {
            stones.insert(position + decoy);
        }
        last_had_decoy = has_decoy;

        position += jump;
        stones.insert(position);
    }
    river(stones)
}

/// A 0, and then the jumps of a route whose speed wanders within that of each stretch.
fn wandering_jumps(
    count: usize,
    random: &mut Random,
    stretch_at: impl Fn(u64) -> Stretch,
) -> Vec<u64> {
    let mut jumps = vec![0, 1];
    let mut position = 1;
    let mut jump: u64 = 1;
    while jumps.len() <= count {
        let stretch = stretch_at(position);
        let wandered = jump - 1 + random.within(0..3);
        let wanted = wandered.clamp(stretch.slowest, stretch.fastest);
        jump = wanted.clamp(jump - 1, jump + 1);
        jumps.push(jump);
        position += jump;
    }
    jumps
}
