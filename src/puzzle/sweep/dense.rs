//! The second layer: when most rows of a tile are live, move all 64 at once.
//!
//! The loops here have a fixed length and no branches, so the compiler turns
//! them into vector code. Both target blocks share one copy of the take-offs,
//! and each shifts out its own part.

use std::rc::Rc;

use super::arrivals::{BlockArrivals, take_offs};
use super::full;
use super::mail::{Inbox, TileMail, WhichTarget};
use super::post::{Post, Targets};

#[inline(always)]
pub(super) fn send(arrivals: &BlockArrivals, tile: usize, targets: Targets, post: &mut Post) {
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
    for (target, part) in [
        (targets.near, WhichTarget::Near),
        (targets.far, WhichTarget::Far),
    ] {
        if target.stones != 0 {
            post.inbox(target).tiles.push(TileMail {
                tile,
                part,
                take_offs: Rc::clone(&shared),
            });
        }
    }
}

#[inline(always)]
pub(super) fn receive(inbox: &mut Inbox, stones: u64, arrivals: &mut BlockArrivals) {
    while let Some(mail) = inbox.tiles.pop() {
        arrivals.land(mail.tile, mail.part, &mail.take_offs, stones);
    }
}
