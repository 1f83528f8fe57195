//! The first layer, and enough by itself: send each live row as one word.
//!
//! A jump of 64q + r shifts a word by r into a pair of blocks q ahead:
//!
//! ```text
//!  this block       q blocks ahead   q + 1 ahead
//! [..x....x.x]  →  [......x...]     [.x.x......]
//!                   ╰r─╯ near        far
//! ```

use super::arrivals::{BlockArrivals, take_offs};
use super::bits::set_bits;
use super::mail::{Inbox, RowMail};
use super::post::{Post, Targets};

/// Aiming costs a shift for each frog, and saves a visit to each row that ends in water. With more
/// frogs than this, their aims cover nearly every row, so nothing is saved.
const MOST_FROGS_TO_AIM: u32 = 8;

/// The rows of a tile that could end on a stone. Seen from a frog, the stones ahead are that very mask.
#[inline(always)]
pub(super) fn jumps_that_may_land(frogs: u64, targets: Targets) -> u64 {
    if frogs.count_ones() > MOST_FROGS_TO_AIM {
        return u64::MAX;
    }
    let Targets { near, far } = targets;
    set_bits(frogs).fold(0, |jumps, frog| {
        jumps | near.stones >> frog | far.stones << 1 << (63 - frog)
    })
}

#[inline(always)]
pub(super) fn send(
    arrivals: &BlockArrivals,
    tile: usize,
    jumps: u64,
    targets: Targets,
    post: &mut Post,
) {
    let rows = arrivals.padded_tile(tile);
    for r in set_bits(jumps) {
        let leaving = take_offs(rows, r);
        for (target, word) in [
            (targets.near, leaving << r),
            (targets.far, leaving >> 1 >> (63 - r)),
        ] {
            let positions = word & target.stones;
            if positions != 0 {
                post.inbox(target).rows.push(RowMail {
                    jump: tile * 64 + r,
                    positions,
                });
            }
        }
    }
}

#[inline(always)]
pub(super) fn receive(inbox: &mut Inbox, arrivals: &mut BlockArrivals) {
    for mail in &inbox.rows {
        arrivals.add_row(mail.jump, mail.positions);
    }
    inbox.rows.clear();
}
