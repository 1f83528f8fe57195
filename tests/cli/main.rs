//! The command, run as a user would run it.

mod docs;
mod solve;
mod support;
