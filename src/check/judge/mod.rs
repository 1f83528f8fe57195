//! What the judge decides. It does no I/O and reads no clock: it asks a [`Runner`] for each reply
//! and its cost.
//!
//! `search` finds a failure, `confirm` makes sure of it, `minimise` makes it small, `neighbour`
//! finds a river beside it that the solution gets right, `measures` finds the size from which it
//! fails, and [`mistakes`] names it.
//! Every budget is a count, so that a busy machine changes nothing.

mod collisions;
mod confirm;
mod growth;
mod joining;
mod long_rivers;
mod measures;
mod minimise;
pub mod mistakes;
mod neighbour;
mod only;
mod pace;
mod rivers;
mod runner;
mod search;
mod shrink;
mod site_cases;
mod subject;
pub mod suite;
#[cfg(test)]
mod tests;
mod trail;
mod verdict;

use std::time::Duration;

use anyhow::Result;
pub use measures::{Cap, Measure};
pub use only::judge_only;
pub use runner::{Call, Reply, Runner};
use subject::Subject;
pub use verdict::{Failure, Guess, Judgement, Origin, Verdict};

use crate::River;

const TELLING_SEEDED_RIVERS: usize = 40;

/// Tries the river that failed the last check, `yours` and then the judge's own, and explains the
/// first failure.
pub async fn judge(
    runner: &mut dyn Runner,
    failed_before: Option<&River>,
    yours: &[River],
    seed: u64,
    limit: Duration,
) -> Result<Judgement> {
    let mut subject = Subject::new(runner, limit);
    let mut judgement = search::search(&mut subject, failed_before, yours, seed).await?;
    if let Some(failure) = &mut judgement.failure
        && failure.repeats
    {
        subject.runner.show_progress("shrinking a failure", 1.0);
        minimise::minimise(failure, &mut subject, seed).await?;
        failure.neighbour = neighbour::nearest_right(failure, &mut subject).await?;
        failure.cap = measures::find_cap(failure, &mut subject).await?;
        failure.guess = mistakes::guess(failure, &mut subject).await?;
        // Guessing asks more, and one failure below the cap would disprove it.
        failure.cap = failure.cap.filter(|cap| cap.holds(&subject));
    }
    Ok(judgement)
}

/// The same verdict as [`judge`] gives, with nothing explained.
pub async fn judge_briefly(
    runner: &mut dyn Runner,
    yours: &[River],
    seed: u64,
    limit: Duration,
) -> Result<Judgement> {
    search::search(&mut Subject::new(runner, limit), None, yours, seed).await
}

/// A few short rivers, on one of which nearly every wrong solution fails.
pub fn telling_rivers(seed: u64) -> Vec<River> {
    let mut telling = rivers::known();
    telling.extend(rivers::evenly_spaced(
        &rivers::seeded(seed),
        TELLING_SEEDED_RIVERS,
    ));
    telling.extend(rivers::DEAD_ENDS.map(|dead_end| dead_end(growth::HOPELESS)));
    telling
}
