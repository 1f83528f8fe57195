//! What the judge decides. It does no I/O and reads no clock: it asks a [`Runner`] for each reply and its cost.
//!
//! [`search`] finds a failure and makes sure of it, [`minimise`] makes it small, [`mistakes`]
//! names it, and [`neighbour`] finds a river beside it that the solution gets right.
//! Every budget is a count, so that a busy machine changes nothing.

mod growth;
mod long_rivers;
mod minimise;
pub mod mistakes;
mod neighbour;
mod rivers;
mod runner;
mod search;
mod shrink;
mod subject;
pub mod suite;
#[cfg(test)]
mod tests;
mod verdict;

use std::time::Duration;

use anyhow::Result;
pub use runner::{Call, Reply, Runner};
use subject::Subject;
pub use verdict::{Failure, Guess, Judgement, Origin, Verdict};

use crate::River;

/// Tries `yours` and then the judge's own rivers, and explains the first failure.
pub async fn judge(
    runner: &mut dyn Runner,
    yours: &[River],
    seed: u64,
    limit: Duration,
) -> Result<Judgement> {
    let mut subject = Subject::new(runner, limit);
    let mut judgement = search::search(&mut subject, yours, seed).await?;
    if let Some(failure) = judgement.failure.as_mut().filter(|failure| failure.repeats) {
        subject.runner.show_progress("shrinking a failure", 1.0);
        minimise::minimise(failure, &mut subject, seed).await?;
        failure.guess = mistakes::guess(failure, &mut subject).await?;
        failure.neighbour = neighbour::nearest_right(failure, &mut subject).await?;
    }
    Ok(judgement)
}

/// Runs just these rivers, in one process and in order, and shrinks nothing.
pub async fn judge_only(
    runner: &mut dyn Runner,
    rivers: &[River],
    limit: Duration,
) -> Result<Judgement> {
    let mut subject = Subject::new(runner, limit);
    let mut judgement = Judgement::default();
    for river in rivers {
        let mut call = subject.call(river).await?;
        if !call.reply.is_right(river) {
            let earlier = subject.earlier();
            let mut failure = Failure::new(Some(river.clone()), call.reply.clone(), Origin::Yours);
            if !earlier.is_empty() {
                let alone = subject.restart().call(river).await?;
                match alone.reply.is_right(river) {
                    // Garbage from the earlier calls is no fault.
                    true if failure.verdict.is_limit() => call = alone,
                    true => (failure.verdict, failure.earlier) = (Verdict::KeptState, earlier),
                    false => {}
                }
            }
            if !call.reply.is_right(river) {
                judgement.failure.get_or_insert(failure);
            }
        }
        judgement.note(river, &call);
        judgement.calls.push((river.clone(), call));
    }
    Ok(Judgement {
        rivers_tried: rivers.len(),
        ..judgement
    })
}
