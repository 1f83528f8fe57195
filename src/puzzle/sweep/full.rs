//! The third layer: on solid ground a tile fills up, and then one bit stands for its 4,096 states.
//!
//! The near and far parts of two full tiles fit together, so a solid block
//! that gets both is full in turn, and passes the bit on without reading a row.
//!
//! ```text
//!          far part    near part
//! row 0    ........    xxxxxxxx
//! row 1    x.......    .xxxxxxx
//! row 2    xx......    ..xxxxxx
//! ```

use std::mem;

use super::arrivals::BlockArrivals;
use super::bits::{Tile, set_bits};
use super::mail::{Inbox, WhichTarget};
use super::post::{Post, Targets};

/// The bits of one word. Faster tiles, which solid ground alone never reaches, stay dense.
pub(super) const TILE_LIMIT: usize = 64;

const FULL: Tile = [u64::MAX; 64];

#[inline(always)]
pub(super) fn send(tile: usize, targets: Targets, post: &mut Post) {
    if targets.near.stones != 0 {
        post.inbox(targets.near).full_near |= 1 << tile;
    }
    if targets.far.stones != 0 {
        post.inbox(targets.far).full_far |= 1 << tile;
    }
}

#[inline(always)]
pub(super) fn receive(inbox: &mut Inbox, stones: u64, arrivals: &mut BlockArrivals) {
    if inbox.full_near | inbox.full_far == 0 {
        return;
    }
    let (near, far) = (
        mem::take(&mut inbox.full_near),
        mem::take(&mut inbox.full_far),
    );
    // Tile 0 is its own near part: its frogs fill the block by repeating their jumps.
    let still_full = if stones == u64::MAX {
        (near | 1) & far
    } else {
        0
    };
    arrivals.set_full_tiles(still_full);
    for (tiles, part) in [(near, WhichTarget::Near), (far, WhichTarget::Far)] {
        for tile in set_bits(tiles & !still_full) {
            arrivals.land(tile, part, &FULL, stones);
        }
    }
}
