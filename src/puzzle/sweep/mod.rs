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
//! [`blocks`] is the loop, [`close`] makes the jumps that stay inside a block, [`lone`] is a short cut
//! for a block with one frog, and [`route`] finds the proof.

mod arrivals;
mod bits;
mod blocks;
mod checkpoints;
mod close;
mod dense;
mod full;
mod lone;
mod mail;
mod post;
mod route;
mod rows;
#[cfg(test)]
mod tests;

use blocks::Sweep;

use crate::{Route, Stuck};

pub(crate) fn can_cross(stones: &[u64]) -> bool {
    let mut sweep = Sweep::new(stones);
    sweep.finish();
    stones.last() == Some(&sweep.furthest)
}

pub(crate) fn cross(stones: &[u64]) -> Result<Route, Stuck> {
    route::cross(Sweep::new(stones), checkpoints::CheckpointBudget::DEFAULT)
}
