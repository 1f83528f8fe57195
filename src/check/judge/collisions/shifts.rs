//! Rivers made for a memo key that shifts one of its parts by 12 to 20 bits.
//!
//! Such a key is shared only by states that are a power of two apart:
//!
//! - In 32 bits, `position << 16 | jump` keeps just the low 16 bits of the position. So the same
//!   jump has the same key 2^16 further on. A shift by 12 needs 2^20, and one by 20 needs 2^12.
//! - In `jump << 16 | position`, bit 16 of the position runs into the jump. So a jump of one less
//!   has the same key 2^16 further on, however wide the key is.
//!
//! The one route leaves a dead end for each power as it speeds up. As it slows down again, it lands
//! just that far beyond each, with both jumps, and so is taken for a known dead end.
//!
//! ```text
//!                            ┌──── 2^15 ────┐
//! 0 1 3 6 … ─┬── faster ──┬──┼── … slower ──●── slower ──●── last
//!            └─▶ ○        └─▶○                           │
//!                └───────────────── 2^16 ────────────────┘
//! ```
//!
//! With a stone's index in place of its position these keys are right, as an index and a jump each
//! fit in 11 bits.

use crate::River;
use crate::check::judge::rivers::river;
use crate::check::judge::trail::Trail;

/// A dead end that the frog reaches by `jump`, and that lies 2^`bits` before a stone of the route.
struct Fork {
    bits: u32,
    jump: u64,
}

// These jumps were found by a search, for the fewest stones that let the route land where it must.
// Each is odd, and bit `bits` of its dead end's position is 0, so that `|`, `^` and `+` all give a
// shared key. A test holds them to that.

/// 660 stones. With a river of their own, the commonest shifts are shown on a shorter one.
const NEAR: &[Fork] = &[
    Fork { bits: 16, jump: 49 },
    Fork {
        bits: 15,
        jump: 115,
    },
    Fork {
        bits: 14,
        jump: 119,
    },
    Fork {
        bits: 13,
        jump: 123,
    },
    Fork {
        bits: 12,
        jump: 131,
    },
];
/// 1,797 stones. A distance of 2^21 would not fit in 2,000.
const FAR: &[Fork] = &[
    Fork {
        bits: 20,
        jump: 583,
    },
    Fork {
        bits: 19,
        jump: 927,
    },
    Fork {
        bits: 18,
        jump: 1_057,
    },
    Fork {
        bits: 17,
        jump: 1_109,
    },
];

pub fn all() -> Vec<River> {
    vec![out_of_reach(), with_forks(NEAR), with_forks(FAR)]
}

/// For a solution that goes through all the stones, and asks a set of keys how it got to each. The
/// third stone has the keys of the second, so it seems to be reached.
fn out_of_reach() -> River {
    let distance = 1 << 20;
    river([0, 1, distance + 1, distance + 2])
}

fn with_forks(forks: &[Fork]) -> River {
    let mut route = Trail::speeding_up_to(0);
    let mut landings = Vec::new();
    for fork in forks {
        let dead_end = leave_dead_end(fork.jump, &mut route);
        landings.push((dead_end + (1 << fork.bits), fork.jump));
    }
    for (position, jump) in landings.into_iter().rev() {
        // The first landing is for a key with the jump first, and the second for the other kind.
        land_on(position, jump - 1, &mut route);
        route.jump(jump);
    }
    // A search may test for the last stone before it looks in its memo.
    route.jump(route.speed);
    route.river()
}

/// Lays two stones that are each reached by `jump`, and lead nowhere. Returns the first of them.
///
/// There are two ways in. One speeds up where the route keeps its speed, and the other keeps its
/// speed where the route speeds up. So whichever a search tries first, it meets the dead end first.
fn leave_dead_end(jump: u64, route: &mut Trail) -> u64 {
    route.speed_up_to(jump - 1);
    route.stones.insert(route.position + jump);
    route.jump(jump - 1);
    route.jump(jump);

    let dead_end = route.position + jump;
    route.stones.extend([dead_end, dead_end + jump]);
    route.speed_up_to(jump + 2);
    dead_end
}

/// Slows down to land on `position` by `arrival`, with as few repeated jumps as it can.
fn land_on(position: u64, arrival: u64, route: &mut Trail) {
    let spare = route.spare_distance(position, arrival);
    let spare = spare.expect("the forks leave room to slow down");
    route.slow_down_covering(spare, spare.div_ceil(route.speed), arrival);
}
