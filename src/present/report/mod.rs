//! A check's result, in words and as data.

mod findings;

pub use findings::{Findings, Remark, Settings, SourceLine};
