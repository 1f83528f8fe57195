//! The Frog Jump puzzle (LeetCode 403), solved with proof.
//!
//! Stones lie at increasing positions from 0. The frog's first jump is 1. After
//! a jump of k it jumps k-1, k or k+1, always forward and onto a stone. Can it
//! reach the last one?
//!
//! ```
//! use frog_jump::River;
//!
//! assert!(frog_jump::can_cross(&[0, 1, 3, 5, 6, 8, 12, 17])?);
//!
//! let river: River = "stones = [0, 1, 2, 3, 4, 8, 9, 11]".parse()?;
//! match river.cross() {
//!     Ok(route) => println!("yes, by {:?}", route.positions()),
//!     Err(stuck) => assert_eq!(stuck.furthest(), 4),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each question is its own call on [`River`], so a verdict never pays for a
//! count. The library does no I/O. Depend on it with `default-features = false`
//! to leave out the command line's crates.

// These serve our own command and page. They are no promise to users, and may change in any release.
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod check;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod explore;
#[doc(hidden)]
pub mod puzzle;

pub use num_bigint::BigUint;
#[doc(inline)]
pub use puzzle::{
    answer::{Route, Stuck},
    generate::Family,
    limits::{MAX_COUNTED_STONES, MAX_INPUT_BYTES, MAX_INPUT_STONES, MAX_POSITION, MAX_STONES},
    parse::{ParseError, parse_rivers},
    river::{River, RiverError, can_cross},
    routes::TooLong,
    trace::{Outcome, Step},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
