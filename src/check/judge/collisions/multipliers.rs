//! Rivers made for a memo key such as 1000 * stone + jump, which holds until a jump reaches 1,000.
//!
//! A decoy speeds up until it lands with a jump of 1,005, and is stuck. The one route lands on the
//! next stone with a jump of 5, which has the same key, and so is taken for a known dead end.
//!
//! ```text
//!                   ┌─ decoy: faster and faster ─ 1005 ─▶ ○
//! 0 1 3 6 10 … fork ┤
//!                   └─ route: slower and slower ──── 5 ──▶ ○ ── 5 ──▶ last
//! ```

use crate::River;
use crate::check::judge::trail::Trail;

/// The round numbers that people multiply by, or shift by. The river for 1,000 also shows a key
/// with 1,001, and so on. It needs about 1,700 stones, so none fits for 1,200 or above.
const MULTIPLIERS: [u64; 9] = [100, 128, 200, 256, 500, 512, 1_000, 1_024, 1_100];
const SLOW_ARRIVAL: u64 = 5;
/// How many jumps the route repeats, to land just where it must.
const REPEATS: u64 = 8;
/// Nothing reaches this position.
const IDLE_STONE: u64 = 11;

pub fn all() -> Vec<River> {
    MULTIPLIERS.map(colliding).to_vec()
}

fn colliding(multiplier: u64) -> River {
    let fast_arrival = multiplier + SLOW_ARRIVAL;
    // The later the fork, the fewer the stones. But speeding up to s and slowing down again covers
    // about s², and the decoy only about fast_arrival² / 2, so a faster fork would overshoot it.
    let margin = 5;
    let too_fast = (fast_arrival * fast_arrival / 2).isqrt() + margin;
    let mut fork_speeds = (1..too_fast).rev();
    let river = fork_speeds.find_map(|speed| forking_at(speed, fast_arrival));
    river.expect("an early fork leaves room to slow down")
}

/// A key that ors or xors its parts is shared only if the decoy's stone is even, both by its
/// position and by its index. `None` if it cannot be, or if the route has no room to slow down.
fn forking_at(speed: u64, fast_arrival: u64) -> Option<River> {
    let mut route = Trail::speeding_up_to(speed);
    let decoy = decoy_from(route.clone(), fast_arrival);
    if !decoy.position.is_multiple_of(2) {
        return None;
    }

    route.jump(speed);
    slow_down_to_land_on(decoy.position + 1, &mut route)?;
    route.jump(SLOW_ARRIVAL);

    route.stones.extend(decoy.stones);
    let index = route.stones.range(..decoy.position).count();
    if !index.is_multiple_of(2) {
        route.stones.insert(IDLE_STONE);
    }
    Some(route.river())
}

/// It lands on its last stone by `fast_arrival`, and by a jump of one more.
fn decoy_from(mut trail: Trail, fast_arrival: u64) -> Trail {
    // With this stone, a search that tries the shortest jump first also meets the decoy first.
    trail.stones.insert(trail.position + trail.speed - 1);
    for _ in 0..3 {
        trail.jump(trail.speed);
    }
    trail.speed_up_to(fast_arrival);

    trail.stones.insert(trail.position + fast_arrival + 1);
    trail.jump(fast_arrival);
    trail.jump(fast_arrival + 1);
    trail
}

/// `None` if there is no room for that.
fn slow_down_to_land_on(position: u64, trail: &mut Trail) -> Option<()> {
    let spare = trail.spare_distance(position, SLOW_ARRIVAL)?;
    if spare < REPEATS * SLOW_ARRIVAL {
        return None;
    }
    trail.slow_down_covering(spare, REPEATS, SLOW_ARRIVAL);
    Some(())
}
