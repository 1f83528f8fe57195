//! An answer in words and as data, for the terminal, JSON and the page. It does no I/O.

pub mod answer;
pub mod contrast;
pub mod page;
pub mod report;
pub mod snippet;
pub mod table;
pub mod words;

pub use crate::parse::{refuse_binary, rivers_in_text, verdicts};
