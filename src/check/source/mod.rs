//! Makes a solution's text fit its driver. It does no I/O: text goes in, and text comes out.
//!
//! A file is first tried as it is written, with only what LeetCode would add: see [`languages`](super::languages).
//! If that does not build or load, its [`Draft`] is told of the [`Trouble`], and may give a repaired
//! draft to try next. Every line keeps its number throughout, so errors point into the user's file.

pub(crate) mod code;
pub(crate) mod draft;
pub mod entry;
pub(crate) mod errors;
mod hashes;
pub(crate) mod language;
pub(crate) mod outline;
mod prints;
mod repair;
mod repairs;
#[cfg(test)]
mod tests;

use regex_lite::Regex;

pub use super::languages::cpp::widening::Widening;
pub use code::Syntax;
pub use draft::{BuildOptions, Draft};
pub use entry::Choice;
pub use errors::{Lack, Stage, Trouble, about_the_file, gist, line_numbers, undefined_names};
pub use language::{Fitted, Language, NewFeature, SourceFile, Version};
pub use prints::Quieted;
pub use repair::{Repair, RepairKind};

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}
