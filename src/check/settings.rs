//! What a check is asked to do.

use std::time::Duration;

use crate::River;

pub const USUAL_SECONDS: f64 = 2.0;
pub const USUAL_MIB: u64 = 512;
pub const USUAL_SEED: u64 = 1;

#[derive(Clone)]
pub struct Settings {
    /// The user's own, which are tried first.
    pub rivers: Vec<River>,
    /// The river that failed the last check of this solution, which is tried before all others.
    pub failed_before: Option<River>,
    /// Whether to run the user's rivers and no others.
    pub only: bool,
    /// Whether to show the call on each of the user's rivers, beside the judge's result.
    pub shows_own_calls: bool,
    pub function: Option<String>,
    pub time_limit: Duration,
    pub memory_mib: u64,
    pub seed: u64,
    /// Whether anyone will read what a failing call printed. It costs another run.
    pub wants_prints: bool,
    /// Whether to look for a small change that mends a failing solution.
    pub wants_mend: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rivers: Vec::new(),
            failed_before: None,
            only: false,
            shows_own_calls: false,
            function: None,
            time_limit: Duration::from_secs_f64(USUAL_SECONDS),
            memory_mib: USUAL_MIB,
            seed: USUAL_SEED,
            wants_prints: true,
            wants_mend: true,
        }
    }
}
