//! What one block sends to another.

use std::rc::Rc;

use super::bits::Tile;

/// The sweep empties each inbox as it reads it, and the allocation is used again.
#[derive(Clone, Default)]
pub(super) struct Inbox {
    pub(super) rows: Vec<RowMail>,
    pub(super) tiles: Vec<TileMail>,
    /// Bit q is set if a full tile q was sent from q blocks back.
    pub(super) full_near: u64,
    /// The same from q + 1 blocks back.
    pub(super) full_far: u64,
}

/// Frogs that land on `positions` by the same jump.
#[derive(Clone, Copy)]
pub(super) struct RowMail {
    pub(super) jump: usize,
    pub(super) positions: u64,
}

/// Which of a tile's two target blocks is meant.
#[derive(Clone, Copy)]
pub(super) enum WhichTarget {
    Near,
    Far,
}

#[derive(Clone)]
pub(super) struct TileMail {
    pub(super) tile: usize,
    pub(super) part: WhichTarget,
    pub(super) take_offs: Rc<Tile>,
}

impl TileMail {
    /// Each of the two messages counts for half of the tile that they share.
    pub(super) const BYTES: usize = size_of::<Self>() + size_of::<Tile>() / 2;
}
