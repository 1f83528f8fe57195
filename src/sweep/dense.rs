//! The second layer: when most rows of a tile are live, move all 64 at once.
//!
//! The loops here have a fixed length and no branches, so the compiler turns
//! them into vector code. Both target blocks share one copy of the take-offs,
//! and each shifts out its own part.

use std::rc::Rc;

use super::arrivals::{Arrivals, Tile, take_offs};
use super::full;
use super::post::{Inbox, Post, Targets};

/// Which of a tile's two target blocks is meant.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Near,
    Far,
}

#[derive(Clone)]
pub(super) struct TileMail {
    tile: usize,
    part: Part,
    take_offs: Rc<Tile>,
}

impl TileMail {
    /// Each of the two messages counts for half of the tile that they share.
    pub(super) const BYTES: usize = size_of::<Self>() + size_of::<Tile>() / 2;
}

#[inline(always)]
pub(super) fn send(arrivals: &Arrivals, tile: usize, targets: Targets, post: &mut Post) {
    let rows = arrivals.padded_tile(tile);
    let mut leaving = [0; 64];
    let mut in_every_row = u64::MAX;
    for (r, positions) in leaving.iter_mut().enumerate() {
        *positions = take_offs(rows, r);
        in_every_row &= *positions;
    }
    if in_every_row == u64::MAX && tile < full::TILE_LIMIT {
        return full::send(tile, targets, post);
    }
    let shared = Rc::new(leaving);
    for (target, part) in [(targets.near, Part::Near), (targets.far, Part::Far)] {
        if target.stones != 0 {
            post.inbox(target).tiles.push(TileMail { tile, part, take_offs: Rc::clone(&shared) });
        }
    }
}

#[inline(always)]
pub(super) fn receive(inbox: &mut Inbox, stones: u64, arrivals: &mut Arrivals) {
    while let Some(mail) = inbox.tiles.pop() {
        land(mail.tile, mail.part, &mail.take_offs, stones, arrivals);
    }
}

#[inline(always)]
pub(super) fn land(tile: usize, part: Part, take_offs: &Tile, stones: u64, arrivals: &mut Arrivals) {
    match part {
        Part::Near => arrivals.add_tile(tile, |r| take_offs[r] << r & stones),
        // Two shifts, because row 0 needs one of 64.
        Part::Far => arrivals.add_tile(tile, |r| take_offs[r] >> 1 >> (63 - r) & stones),
    }
}
