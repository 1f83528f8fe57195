//! Rivers with a given number of arrivals on one stone, of which only one leads across.
//!
//! With a stone at every position, the one at 1 + 2 + … + k is the first to have k arrivals.

use std::collections::BTreeSet;

use crate::River;
use crate::check::judge::rivers::solid_then;
use crate::check::judge::trail::Trail;

/// The most arrivals for which solid stones fit in a river of 2,000.
pub const MOST_ON_SOLID_STONES: usize = 59;
/// The top speed of the [`braid`]: enough to break a cap of 100 arrivals. What a braid costs every
/// right solution grows with the square of this.
const BRAID_SPEED: u64 = 113;
/// The slowest arrival after which the frog can slow down twice, as [`leaving_only_by`] needs,
/// and still be too fast for a jump of 0.
const SLOWEST_NEEDED: u64 = 4;

pub fn needing_the_fastest(arrival_count: usize) -> River {
    let fastest = arrival_count as u64;
    let crowded = first_reached_by(fastest);
    solid_then(crowded, crowded + fastest + 1)
}

pub fn needing_the_middle(arrival_count: usize) -> River {
    let count = arrival_count as u64;
    // The two arrivals below the needed one are taken away.
    let fastest = count + 2;
    let needed = count.div_ceil(2) + 2;
    leaving_only_by(needed, solid_up_to(first_reached_by(fastest)))
}

pub fn needing_the_slowest(arrival_count: usize) -> River {
    let fastest = arrival_count as u64 + SLOWEST_NEEDED - 1;
    leaving_only_by_the_slowest(solid_up_to(first_reached_by(fastest)))
}

/// With nearly twice the arrivals that solid stones can give.
pub fn greatest() -> [River; 3] {
    [
        leaving_only_by_the_slowest(braid()),
        // The braid lacks a few slow arrivals, so its middle one is above half the top speed.
        leaving_only_by(BRAID_SPEED / 2 + 4, braid()),
        leaving_only_by(BRAID_SPEED, braid()),
    ]
}

fn first_reached_by(jump: u64) -> u64 {
    jump * (jump + 1) / 2
}

fn solid_up_to(end: u64) -> BTreeSet<u64> {
    (0..=end).collect()
}

/// One trail speeds up and then slows down to 1. At each odd speed another leaves it and keeps that
/// speed, and all end on the same stone. Solid stones before that one fill in the even speeds.
///
/// ```text
/// 1 2 3 4 5 ─┬─ 4 3 ─┬─ 2 1 ─▶ ○      the jumps, for a top speed of 5
///            │       └─ 3 ───▶ ○      all three land on 25
///            └─ 5 5 ─────────▶ ○
/// ```
fn braid() -> BTreeSet<u64> {
    let end = BRAID_SPEED * BRAID_SPEED;
    let mut slowing = Trail::speeding_up_to(BRAID_SPEED);
    let mut stones = BTreeSet::from_iter(end - BRAID_SPEED..=end);
    while slowing.speed > 1 {
        stones.extend((slowing.position..=end).step_by(slowing.speed as usize));
        slowing.slow_down_to(slowing.speed - 2);
    }
    stones.extend(slowing.stones);
    stones
}

fn leaving_only_by_the_slowest(mut stones: BTreeSet<u64>) -> River {
    let crowded = last_of(&stones);
    stones.remove(&(crowded - 1));
    leaving_only_by(SLOWEST_NEEDED, stones)
}

/// Goes on from the last of these stones, in a way that is open only to the `needed` arrival there.
///
/// If that is 7, the next jumps are 6 and 5. An arrival of 8 or more cannot jump 6. Arrivals of 5
/// and 6 could, so the stones that they would come from are taken away.
fn leaving_only_by(needed: u64, mut stones: BTreeSet<u64>) -> River {
    let crowded = last_of(&stones);
    let takeoff = crowded - needed;
    stones.remove(&(takeoff + 1));
    stones.remove(&(takeoff + 2));

    let mut trail = Trail {
        stones,
        position: crowded,
        speed: needed,
    };
    trail.slow_down_to(needed - 2);
    // A fast frog may skip to a later stone of the trail, but it cannot stay on it for long.
    while can_cross_without(takeoff, &trail) || can_cross_without(crowded, &trail) {
        trail.jump(trail.speed + 1);
    }
    trail.river()
}

fn can_cross_without(stone: u64, trail: &Trail) -> bool {
    let mut without = trail.clone();
    without.stones.remove(&stone);
    without.river().can_cross()
}

fn last_of(stones: &BTreeSet<u64>) -> u64 {
    *stones.last().expect("a crowd has stones")
}
