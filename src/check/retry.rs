//! Tries a file as it is written, and then other drafts of it, for as long as a failure suggests one.

use anyhow::Result;

use super::Context;
use super::findings::Remark;
use super::judge::Verdict;
use super::machine::Toolchain;
use super::source::{Draft, Stage};
use super::trial::Trial;

/// Each try may take seconds. A file needs one for each kind of repair, and a few more for its headers.
const MOST_TRIES: usize = 24;

/// Returns the trial that the user is to be told of.
pub async fn until_settled(as_written: Draft, context: Context<'_>) -> Result<Trial> {
    let mut trials = Vec::new();
    let mut draft = as_written;
    for _ in 0..MOST_TRIES {
        let mut trial = Trial::of(draft, context).await?;
        if let Some(previous) = trials.last() {
            warn_of_overflow(previous, &mut trial);
        }
        let next = next_draft(&trial, context.machine.toolchain());
        trials.push(trial);
        let Some(next) = next else {
            break;
        };
        draft = next;
    }
    Ok(without_needless_changes(trials))
}

fn next_draft(trial: &Trial, toolchain: &Toolchain) -> Option<Draft> {
    let Some(trouble) = &trial.trouble else {
        return trial.draft.after_a_call(trial.error()?);
    };
    let mut next = trial.draft.after(trouble)?;
    // The site has what this place lacks, so it would need no such repair.
    if toolchain.limitation_behind(&trouble.text).is_some() {
        for repair in &mut next.repairs {
            let is_new = !trial.draft.repairs.contains(repair);
            if is_new {
                repair.site_would_refuse = false;
            }
        }
    }
    Some(next)
}

fn warn_of_overflow(previous: &Trial, trial: &mut Trial) {
    if previous.draft.options.checks_overflow && !trial.draft.options.checks_overflow {
        let line = previous
            .findings
            .faulty_line
            .as_ref()
            .map(|line| line.number);
        trial.findings.remarks.push(Remark::Overflows { line });
    }
}

/// The last trial, unless the changes that led to it did not help.
fn without_needless_changes(mut trials: Vec<Trial>) -> Trial {
    trials.retain(|trial| !is_failed_experiment(trial));
    let last = trials.pop().expect("the file as written is no experiment");
    let has_same_trouble =
        |earlier: &Trial| last.trouble.is_some() && earlier.trouble == last.trouble;
    trials.into_iter().find(has_same_trouble).unwrap_or(last)
}

/// Rust is also tried in its older edition, and with arithmetic that wraps as on LeetCode. If that
/// fails too, the first failure says more.
fn is_failed_experiment(trial: &Trial) -> bool {
    let options = trial.draft.options;
    let is_accepted =
        trial.trouble.is_none() && trial.findings.judgement.verdict() == Some(Verdict::Accepted);
    let does_not_build = trial
        .trouble
        .as_ref()
        .is_some_and(|trouble| trouble.stage == Stage::Building);
    (options.is_older_edition && does_not_build) || (!options.checks_overflow && !is_accepted)
}
