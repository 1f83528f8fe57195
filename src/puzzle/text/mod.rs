//! Rivers and their answers in words, for the terminal and the page.

pub mod answer;
pub mod reading;
pub mod snippet;
pub mod words;

pub use super::parse::{refuse_binary, rivers_in_text, verdicts};
