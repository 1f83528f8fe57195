//! The loop: take a block's mail, finish its own jumps, and send its frogs on.

use std::ops::Range;

use super::arrivals::BlockArrivals;
use super::bits::set_bits;
use super::post::Post;
use super::{close, dense, full, lone, rows};

/// Above this many rows a tile is sent whole. That costs an allocation and three passes over 64
/// words, whatever is live; a row costs about a sixteenth of it. Lower favours dense rivers, and
/// higher sparse ones.
const MOST_SPARSE_ROWS: u32 = 16;

pub(super) struct Sweep<'a> {
    pub(super) stones: &'a [u64],
    pub(super) post: Post<'a>,
    /// The block that was swept last, and its states.
    pub(super) block: u64,
    pub(super) arrivals: BlockArrivals,
    pub(super) furthest: u64,
    /// The tiles worth sending: all of them, except in a replay.
    pub(super) wanted_tiles: Range<usize>,
    /// Whether to use vector instructions where the processor has them.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(super) vectors: bool,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(stones: &'a [u64]) -> Self {
        // Reaching a jump of k takes k jumps, which cover at least 1 + 2 + ... + k.
        let top_speed = (2 * stones[stones.len() - 1])
            .isqrt()
            .min(stones.len() as u64);
        let tile_count = (top_speed as usize + 1) / 64 + 1;
        Self {
            stones,
            post: Post::new(stones, tile_count),
            block: 0,
            arrivals: BlockArrivals::new(tile_count),
            furthest: 0,
            wanted_tiles: 0..tile_count,
            vectors: true,
        }
    }

    /// Sweeps the next block that a frog may reach. False if there is none.
    pub(super) fn advance(&mut self) -> bool {
        self.sweep::<false>()
    }

    /// Sweeps all that is left, for `furthest` alone. That saves a call for each block, and allows a short cut.
    pub(super) fn finish(&mut self) {
        self.sweep::<true>();
    }

    fn sweep<const TO_THE_END: bool>(&mut self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.vectors && has_avx2() {
            // SAFETY: `has_avx2` has just found every feature that the function enables.
            #[allow(unsafe_code)]
            return unsafe { self.sweep_blocks_with_avx2::<TO_THE_END>() };
        }
        self.sweep_blocks::<TO_THE_END>()
    }

    /// The same code, compiled again. This is why the kernels are all `inline(always)`.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn sweep_blocks_with_avx2<const TO_THE_END: bool>(&mut self) -> bool {
        self.sweep_blocks::<TO_THE_END>()
    }

    #[inline(always)]
    fn sweep_blocks<const TO_THE_END: bool>(&mut self) -> bool {
        while self.sweep_block::<TO_THE_END>() {
            if !TO_THE_END {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn sweep_block<const TO_THE_END: bool>(&mut self) -> bool {
        let Some((block, stones, inbox)) = self.post.take_next() else {
            return false;
        };
        if TO_THE_END && let Some((position, arrival)) = lone::take(inbox, block) {
            self.furthest = position;
            lone::send(position, arrival, &mut self.post);
            return true;
        }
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
        let Self {
            post,
            arrivals,
            block,
            ..
        } = self;
        post.open_through(*block + arrivals.top_tile() as u64 + 1);
        for &tile in arrivals.tiles() {
            if arrivals.is_full(tile) || !self.wanted_tiles.contains(&tile) {
                continue;
            }
            let targets = post.targets(*block, tile);
            let jumps =
                arrivals.jumps(tile) & rows::jumps_that_may_land(arrivals.reached(), targets);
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
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}
