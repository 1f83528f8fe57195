//! Makes a solution's text fit its driver. It does no I/O: text goes in, and text comes out.
//!
//! A file is first tried as it is written, with only what LeetCode would add: see [`languages`](super::languages).
//! If that does not build or load, its [`Draft`] is told of the [`Trouble`], and may give a repaired
//! draft to try next. Every line keeps its number throughout, so errors point into the user's file.
//!
//! Imports run one way, from `draft` through `repairs`, `errors` and `language` down to `outline` and `code`.

mod batch;
mod changes;
pub(crate) mod code;
mod draft;
pub mod entry;
mod errors;
pub(crate) mod fitting;
mod hashes;
pub(crate) mod language;
mod options;
pub(crate) mod outline;
mod patterns;
mod prints;
mod repair;
mod repairs;
#[cfg(test)]
mod tests;
mod trouble;

pub use batch::Batch;
pub use changes::{Change, Slip};
pub use code::Syntax;
pub use draft::Draft;
pub use entry::Choice;
pub use errors::{Lacks, about_the_file, gist, line_numbers};
pub use fitting::{Fitted, SourceFile, Version};
pub use language::{Language, NewFeature};
pub use options::{BuildOptions, Widening};
pub use patterns::pattern;
pub use prints::Quieted;
pub use repair::{Repair, RepairKind};
pub use trouble::{Stage, Trouble};
