//! The judge's decisions, with closures for solutions. Nothing is built or run, and no time passes.

mod by_truth;
mod caps;
mod failures;
mod shifted_keys;
mod speed;
pub mod stand_in;
