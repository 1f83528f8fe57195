//! Makes a solution's text fit its driver. It does no I/O: text goes in, and text comes out.

mod entry;
mod repair;

pub use entry::Choice;
pub use repair::{Repair, RepairKind};
