//! How a file is run. It turns a path into a [`Runner`](crate::judge::Runner), and hands that to the judge.
//!
//! [`languages`] fit the file to a driver and build it in a [`workshop`]. A [`session`] talks to
//! the driver, inside a watched [`process`]. [`blame`] keeps the machine's faults off the solution.

mod blame;
mod check;
mod crash;
mod entry;
pub mod interrupt;
mod language;
pub mod languages;
mod process;
mod session;
mod solution;
mod source;
mod text;
mod workshop;

pub use check::Checker;
pub use language::Language;
pub use process::keeper;
