//! Joins rivers end to end, so that a solution must get across each.

use super::rivers::{MOST_STONES, river};
use super::trail::Trail;
use crate::River;

/// With more stones, on which the frog slows down to a jump of 1.
pub fn ending_slowly(crossable: &River) -> River {
    let mut trail = trail_across(crossable).expect("it can be crossed");
    trail.slow_down_to(1);
    trail.river()
}

/// The last stone of each is the first of the next.
pub fn end_to_end(parts: &[River]) -> River {
    let mut stones = vec![0];
    for part in parts {
        let start = stones[stones.len() - 1];
        stones.extend(part.stones()[1..].iter().map(|stone| start + stone));
    }
    river(stones)
}

/// The river as many times as fit in 2,000 stones, and then on at the same speed. `None` if it
/// cannot be crossed.
pub fn lengthened(river: &River) -> Option<River> {
    if !river.can_cross() {
        return None;
    }
    let slowed = ending_slowly(river);
    let room = MOST_STONES - river.stones().len();
    let mut parts = vec![slowed.clone(); room / slowed.stones().len()];
    parts.push(river.clone());

    let mut trail = trail_across(&end_to_end(&parts))?;
    while trail.stones.len() < MOST_STONES {
        trail.jump(trail.speed);
    }
    Some(trail.river())
}

fn trail_across(river: &River) -> Option<Trail> {
    let route = river.cross().ok()?;
    let &[.., takeoff, last] = route.positions() else {
        return None;
    };
    Some(Trail {
        stones: river.stones().iter().copied().collect(),
        position: last,
        speed: last - takeoff,
    })
}
