//! The command, run as a user would run it.

mod docs;
mod explain;
mod page;
mod serve;
mod solve;
mod support;
