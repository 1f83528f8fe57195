//! The command, run as a user would run it.

mod check;
mod docs;
mod explain;
mod generate;
mod page;
mod serve;
mod solutions;
mod solve;
mod support;
