//! Which of a teacher's files are submissions. It does no I/O.
//!
//! A host makes an [`Entry`] of each file or folder that it is given, and [`submissions`] chooses among them.

mod entry;
mod names;
mod submissions;
#[cfg(test)]
mod tests;
pub mod zips;

pub use entry::{Entry, EntryKind, ListedEntry, tree};
pub use names::is_skipped;
pub use submissions::{Submission, submissions};
