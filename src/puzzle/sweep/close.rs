//! Jumps under 64 can land in the block that they left, so tile 0 feeds itself.
//!
//! Each round lets every frog change speed once, and then repeat its jump as
//! far as the stones go. Repeats are made by doubling: 1 jump, then 2, then 4.
//!
//! ```text
//! stones       x . x . x . x . x . . . x
//! row 2        x . . . . . . . . . . . .
//! + 1 jump     x . x . . . . . . . . . .
//! + 2 jumps    x . x . x . x . . . . . .
//! + 4 jumps    x . x . x . x . x . . . .
//! ```
//!
//! Row 0 picks up a copy of row 1 on the way. That is harmless, as a frog in
//! either may jump 1, and it keeps the loops free of special cases.

use super::arrivals::{BlockArrivals, take_offs};
use super::bits::Tile;

#[inline(always)]
pub(super) fn jump_within_block(stones: u64, arrivals: &mut BlockArrivals) {
    if arrivals.jumps(0) == 0 || arrivals.is_full(0) || stones.is_power_of_two() {
        return;
    }
    loop {
        let rows = arrivals.padded_tile(0);
        let mut landed = [0; 64];
        let mut anything_new = 0;
        for (jump, positions) in landed.iter_mut().enumerate() {
            *positions = take_offs(rows, jump) << jump & stones;
            anything_new |= *positions & !rows[jump + 1];
        }
        if anything_new == 0 {
            return;
        }
        repeat_jumps(&mut landed, stones);
        arrivals.add_tile(0, |jump| landed[jump]);
    }
}

#[inline(always)]
fn repeat_jumps(rows: &mut Tile, stones: u64) {
    // For each jump, the positions that end an unbroken run of so many such jumps.
    let mut run_ends = [stones; 64];
    double::<1>(rows, &mut run_ends);
    double::<2>(rows, &mut run_ends);
    double::<4>(rows, &mut run_ends);
    double::<8>(rows, &mut run_ends);
    double::<16>(rows, &mut run_ends);
    double::<32>(rows, &mut run_ends);
}

#[inline(always)]
fn double<const JUMPS: usize>(rows: &mut Tile, run_ends: &mut Tile) {
    for jump in 0..64 / JUMPS {
        rows[jump] |= rows[jump] << (jump * JUMPS) & run_ends[jump];
        run_ends[jump] &= run_ends[jump] << (jump * JUMPS);
    }
}
