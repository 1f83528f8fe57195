//! Rivers that can be crossed only by a last jump that passes over a given number of stones.

use crate::River;
use crate::check::judge::trail::Trail;

// The most that fit in 2,000 stones.
pub const MOST_UNREACHED: usize = 998;
pub const MOST_REACHED: usize = 530;

/// The frog is too fast to land on the stones that it passes over.
///
/// ```text
/// 0 1 3 6 10   11 12   15      over two
/// ```
pub fn over_unreached(stone_count: usize) -> River {
    let run = stone_count as u64;
    let mut trail = Trail::speeding_up_to(run + 2);
    let edge = trail.position;
    trail.stones.extend(edge + 1..=edge + run);
    trail.jump(trail.speed + 1);
    trail.river()
}

/// A fast frog and a slow one meet on a stone. The slow one reaches a run of stones after it, and
/// is stuck there. The fast one jumps over them.
pub fn over_reached(stone_count: usize) -> River {
    let run = stone_count as u64;
    // The slow frog gathers this much speed on the run, which must not take it across.
    let gathered = (2 * run).isqrt();
    let speed = odd_from(run + gathered + 5);

    let mut slow = Trail::speeding_up_to(speed);
    let mut fast = slow.clone();
    slow.slow_down_to(1);
    // They meet at the square of the speed, if that is odd.
    let edge = slow.position;
    while fast.position < edge {
        fast.jump(speed);
    }
    fast.jump(speed + 1);

    fast.stones.extend(slow.stones);
    fast.stones.extend(edge + 2..edge + 2 + run);
    fast.river()
}

fn odd_from(number: u64) -> u64 {
    if number.is_multiple_of(2) {
        number + 1
    } else {
        number
    }
}
