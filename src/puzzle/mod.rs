//! The puzzle itself: rivers, their reader, the engine, and the table of states. It does no I/O.

pub(crate) mod answer;
pub(crate) mod generate;
mod landings;
pub(crate) mod limits;
pub(crate) mod parse;
pub(crate) mod random;
pub(crate) mod river;
pub(crate) mod routes;
mod sweep;
#[cfg(feature = "page")]
pub mod table;
#[cfg(feature = "page")]
pub mod text;
pub(crate) mod trace;
