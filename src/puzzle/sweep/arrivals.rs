//! The states of the block being swept.
//!
//! There is a row for every possible jump, and nearly all are zero. A list of
//! the tiles in use keeps the cost of a block to what arrived in it.

use super::bits::{Tile, set_bits};
use super::mail::WhichTarget;

/// All that is known of one tile, so that one lookup finds it. Row 0 is aligned for vector code.
#[derive(Clone)]
#[repr(C, align(32))]
struct TileSlot {
    /// The jumps that some frog may make next: the rows beside a live one.
    jumps: u64,
    _padding: [u64; 2],
    /// Its rows, between copies of the nearest row of each neighbour.
    padded: [u64; 66],
}

pub(super) struct BlockArrivals {
    slots: Vec<TileSlot>,
    /// The tiles with any jump to make, in no order, and the highest of them.
    tiles: Vec<usize>,
    top_tile: usize,
    /// Bit q is set if tile q is all ones. Its rows are then not written out.
    full_tiles: u64,
    /// The positions reached by any jump.
    reached: u64,
}

impl BlockArrivals {
    pub(super) fn new(tile_count: usize) -> Self {
        let slots = vec![
            TileSlot {
                jumps: 0,
                _padding: [0; 2],
                padded: [0; 66]
            };
            tile_count
        ];
        Self {
            slots,
            tiles: Vec::new(),
            top_tile: 0,
            full_tiles: 0,
            reached: 0,
        }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        for &tile in &self.tiles {
            let TileSlot { jumps, padded, .. } = &mut self.slots[tile];
            // One frog's rows are three at most, and a call to clear the whole tile would cost it a tenth of its time.
            let first = (jumps.trailing_zeros() as usize).min(60);
            if *jumps >> first < 1 << 4 {
                padded[first + 1..][..4].fill(0);
                (padded[0], padded[65]) = (0, 0);
            } else {
                padded.fill(0);
            }
            *jumps = 0;
        }
        self.tiles.clear();
        (self.top_tile, self.full_tiles, self.reached) = (0, 0, 0);
    }

    #[inline(always)]
    pub(super) fn add_row(&mut self, jump: usize, positions: u64) {
        self.slots[jump / 64].padded[jump % 64 + 1] |= positions;
        self.reached |= positions;
        self.note_live(jump / 64, 1 << (jump % 64));
    }

    #[inline(always)]
    pub(super) fn add_tile(&mut self, tile: usize, landed: impl Fn(usize) -> u64) {
        let (mut live_rows, mut reached) = (0, 0);
        for (r, row) in self.slots[tile].padded[1..=64].iter_mut().enumerate() {
            *row |= landed(r);
            reached |= *row;
            live_rows |= u64::from(*row != 0) << r;
        }
        if reached != 0 {
            self.reached |= reached;
            self.note_live(tile, live_rows);
        }
    }

    /// Adds the frogs of a whole tile, sent from an earlier block, that come down on `stones`.
    #[inline(always)]
    pub(super) fn land(&mut self, tile: usize, part: WhichTarget, take_offs: &Tile, stones: u64) {
        match part {
            WhichTarget::Near => self.add_tile(tile, |r| take_offs[r] << r & stones),
            // Two shifts, because row 0 needs one of 64.
            WhichTarget::Far => self.add_tile(tile, |r| take_offs[r] >> 1 >> (63 - r) & stones),
        }
    }

    /// Only the outer rows of a run of full tiles are written: other tiles read no further in.
    #[inline(always)]
    pub(super) fn set_full_tiles(&mut self, tiles: u64) {
        self.full_tiles = tiles;
        for lowest in set_bits(tiles & !(tiles << 1)) {
            self.add_row(lowest * 64, u64::MAX);
        }
        for highest in set_bits(tiles & !(tiles >> 1)) {
            self.add_row(highest * 64 + 63, u64::MAX);
        }
    }

    #[inline(always)]
    fn note_live(&mut self, tile: usize, rows: u64) {
        self.allow(tile, rows << 1 | rows | rows >> 1);
        if rows & 1 != 0 && tile > 0 {
            self.slots[tile - 1].padded[65] = self.slots[tile].padded[1];
            self.allow(tile - 1, 1 << 63);
        }
        if rows >> 63 != 0 {
            self.slots[tile + 1].padded[0] = self.slots[tile].padded[64];
            self.allow(tile + 1, 1);
        }
    }

    #[inline(always)]
    fn allow(&mut self, tile: usize, jumps: u64) {
        let before = self.slots[tile].jumps;
        self.slots[tile].jumps |= jumps;
        if before == 0 {
            self.tiles.push(tile);
            self.top_tile = self.top_tile.max(tile);
        }
    }

    /// The rows of a tile, with one neighbour on each side.
    #[inline(always)]
    pub(super) fn padded_tile(&self, tile: usize) -> &[u64; 66] {
        &self.slots[tile].padded
    }

    pub(super) fn tiles(&self) -> &[usize] {
        &self.tiles
    }

    #[inline(always)]
    pub(super) fn top_tile(&self) -> usize {
        self.top_tile
    }

    pub(super) fn jumps(&self, tile: usize) -> u64 {
        self.slots[tile].jumps
    }

    pub(super) fn full_tiles(&self) -> u64 {
        self.full_tiles
    }

    pub(super) fn is_full(&self, tile: usize) -> bool {
        tile < 64 && self.full_tiles >> tile & 1 != 0
    }

    pub(super) fn reached(&self) -> u64 {
        self.reached
    }

    /// At least the number of live rows, and cheap to find.
    pub(super) fn size(&self) -> usize {
        let listed: u32 = self
            .tiles
            .iter()
            .map(|&tile| self.slots[tile].jumps.count_ones())
            .sum();
        (listed + 64 * self.full_tiles.count_ones()) as usize
    }

    /// Calls `visit` with the jump and the positions of each live row in the tiles that are `wanted`.
    pub(super) fn for_each_row(
        &self,
        wanted: impl Fn(usize) -> bool,
        mut visit: impl FnMut(usize, u64),
    ) {
        for tile in set_bits(self.full_tiles).filter(|&tile| wanted(tile)) {
            (0..64).for_each(|r| visit(tile * 64 + r, u64::MAX));
        }
        for &tile in self
            .tiles
            .iter()
            .filter(|&&tile| wanted(tile) && !self.is_full(tile))
        {
            let TileSlot { jumps, padded, .. } = &self.slots[tile];
            set_bits(*jumps)
                .filter(|r| padded[r + 1] != 0)
                .for_each(|r| visit(tile * 64 + r, padded[r + 1]));
        }
    }
}

/// The positions from which a frog may make the jump of row `r`.
#[inline(always)]
pub(super) fn take_offs(padded_tile: &[u64; 66], r: usize) -> u64 {
    padded_tile[r] | padded_tile[r + 1] | padded_tile[r + 2]
}
