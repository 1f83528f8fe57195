//! Stands in for `landlock.rs` on any system but Linux.

use std::io;
use std::process::Command;

use super::rules::Rule;

pub fn version() -> u32 {
    0
}

pub fn confine(_: &mut Command, _: &[Rule]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
