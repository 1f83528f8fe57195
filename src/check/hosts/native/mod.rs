//! How code is run on this machine: toolchains, scratch folders and processes.
//!
//! [`checker`] reads a file, and gives [`check`](crate::check) a [`computer`] to run it on. That
//! builds it with the [`tools`] of its language in a [`workshop`], and starts it as a watched [`process`],
//! under [`confinement`].

pub mod cache;
mod checker;
mod computer;
mod confinement;
pub mod interrupt;
pub(crate) mod process;
pub(crate) mod room;
pub(crate) mod tools;
pub(crate) mod workshop;

pub use checker::Checker;
pub use confinement::{Reading, can_confine};
pub use process::keeper;
