//! Which of many files are submissions.

mod names;
mod submissions;

pub use submissions::{Submission, submissions};
