//! The engine: the plain left-to-right sweep, 64 positions at a time.
//!
//! A state is a stone and the jump that landed on it. Cut the river into
//! *blocks* of 64 positions, and let *row* k of a block be one word: the
//! positions reached by a jump of k. All the frogs that can jump k then do so
//! in one shift.
//!
//! ```text
//! position   0 1 2 3 4 5 6 7 8 9
//! row 1      . x x . . . . . . .  ┐
//! row 2      . . . x . . . . . .  ├ these may jump 2
//! row 3      . . . . . . x . . .  ┘
//! shifted    . . . x x x . . x .
//! stones     x x x x . x x . . x
//! landed     . . . x . x . . . .  → joins row 2
//! ```
//!
//! A jump that leaves its block is posted to the block where it lands. A *tile*
//! is the 64 rows 64q..64q+64, whose jumps all end q or q + 1 blocks ahead.
//! Each tile travels in the cheapest of three ways:
//!
//! | Layer     | When the tile has | It sends          |
//! |-----------|-------------------|-------------------|
//! | [`rows`]  | a few live rows   | a word a row      |
//! | [`dense`] | many live rows    | all 64 together   |
//! | [`full`]  | every bit set     | one bit           |
//!
//! [`close`] makes the jumps that stay inside a block, and [`route`] finds the proof.

mod arrivals;
mod checkpoints;
mod close;
mod dense;
mod full;
mod post;
mod route;
mod rows;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use arrivals::Arrivals;
use post::Post;

use crate::{Route, Stuck};

/// Above this many rows, one pass over the whole tile beats a visit to each.
const MOST_SPARSE_ROWS: u32 = 16;

pub(crate) fn can_cross(stones: &[u64]) -> bool {
    let mut sweep = Sweep::new(stones);
    while sweep.advance() {}
    stones.last() == Some(&sweep.furthest)
}

pub(crate) fn cross(stones: &[u64]) -> Result<Route, Stuck> {
    route::cross(Sweep::new(stones), checkpoints::Budget::DEFAULT)
}

struct Sweep<'a> {
    stones: &'a [u64],
    post: Post<'a>,
    /// The block that was swept last, and its states.
    block: u64,
    arrivals: Arrivals,
    furthest: u64,
    /// The tiles worth sending: all of them, except in a replay.
    wanted_tiles: RangeInclusive<usize>,
    /// Whether to use vector instructions where the processor has them.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    vectors: bool,
}

impl<'a> Sweep<'a> {
    fn new(stones: &'a [u64]) -> Self {
        // Reaching a jump of k takes k jumps, which cover at least 1 + 2 + ... + k.
        let top_speed = (2 * stones[stones.len() - 1]).isqrt().min(stones.len() as u64);
        let tile_count = (top_speed as usize + 1) / 64 + 1;
        Self {
            stones,
            post: Post::new(stones, tile_count),
            block: 0,
            arrivals: Arrivals::new(tile_count),
            furthest: 0,
            wanted_tiles: 0..=tile_count,
            vectors: true,
        }
    }

    /// Sweeps the next block that a frog may reach. False if there is none.
    fn advance(&mut self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.vectors && has_avx2() {
            // SAFETY: `has_avx2` has just found every feature that the function enables.
            #[allow(unsafe_code)]
            return unsafe { self.sweep_block_with_avx2() };
        }
        self.sweep_block()
    }

    /// The same code, compiled again. This is why the kernels are all `inline(always)`.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn sweep_block_with_avx2(&mut self) -> bool {
        self.sweep_block()
    }

    #[inline(always)]
    fn sweep_block(&mut self) -> bool {
        let Some((block, stones, inbox)) = self.post.take_next() else {
            return false;
        };
        self.block = block;
        self.arrivals.clear();
        rows::receive(inbox, &mut self.arrivals);
        dense::receive(inbox, stones, &mut self.arrivals);
        full::receive(inbox, stones, &mut self.arrivals);
        close::jump_within_block(stones, &mut self.arrivals);

        if let Some(last_reached) = self.arrivals.reached().checked_ilog2() {
            self.furthest = block * 64 + u64::from(last_reached);
            self.send();
        }
        true
    }

    #[inline(always)]
    fn send(&mut self) {
        let Self { post, arrivals, block, .. } = self;
        post.open_through(*block + arrivals.top_tile() as u64 + 1);
        for &tile in arrivals.tiles() {
            if arrivals.is_full(tile) || !self.wanted_tiles.contains(&tile) {
                continue;
            }
            let targets = post.targets(*block, tile);
            let jumps = arrivals.jumps(tile) & rows::jumps_that_may_land(arrivals.reached(), targets);
            if jumps.count_ones() > MOST_SPARSE_ROWS {
                dense::send(arrivals, tile, targets, post);
            } else {
                rows::send(arrivals, tile, jumps, targets, post);
            }
        }
        for tile in set_bits(arrivals.full_tiles()) {
            full::send(tile, post.targets(*block, tile), post);
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// The indexes of the bits set in `word`, lowest first.
#[inline(always)]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
