//! The places where a solution is built and run. Nothing else in the library does either.

pub mod browser;
#[cfg(feature = "cli")]
pub mod native;
