//! Builds a failing file again with one thing changed, to learn whether that thing is the cause.

use anyhow::Result;

use super::attempt::{Attempt, attempt};
use super::{Context, Trial, try_draft};
use crate::check::Remark;
use crate::check::judge::Verdict;
use crate::check::source::pattern;

/// How Rust's checks say that some arithmetic overflows.
const OVERFLOW: &str = "attempt to .* with overflow";

/// LeetCode lets Rust's arithmetic wrap. So if our check is all that fails a file, it is accepted with a warning.
pub async fn without_overflow_checks(
    strict: &Trial,
    context: Context<'_>,
) -> Result<Option<Trial>> {
    if !strict
        .error()
        .is_some_and(|error| pattern(OVERFLOW).is_match(error))
    {
        return Ok(None);
    }
    let mut draft = strict.draft.clone();
    draft.options.checks_overflow = false;
    let mut lenient = try_draft(draft, context).await?;
    if lenient.findings.judgement.verdict() != Some(Verdict::Accepted) {
        return Ok(None);
    }
    let line = strict.findings.faulty_line.as_ref().map(|line| line.number);
    lenient.findings.repairs = strict.findings.repairs.clone();
    lenient.findings.remarks.push(Remark::Overflows { line });
    Ok(Some(lenient))
}

/// The site would time out too, so the verdict stays. But the user should not look for a faster method.
pub async fn without_prints(trial: &Trial, context: Context<'_>) -> Result<Option<Remark>> {
    let Some(failure) = &trial.findings.judgement.failure else {
        return Ok(None);
    };
    let is_unexplained_limit = failure.verdict.is_limit() && failure.guess.is_none();
    let Some(river) = failure.river.as_ref().filter(|_| is_unexplained_limit) else {
        return Ok(None);
    };
    let Some(quieted) = trial.draft.without_prints() else {
        return Ok(None);
    };
    let Attempt::Loaded(mut loaded) = attempt(&quieted.draft, context).await? else {
        return Ok(None);
    };
    // With a margin, so that a solution that sits at the limit is not excused by chance.
    let call = loaded.session.call(river, context.time_limit() / 2).await?;
    let lines = quieted.lines;
    Ok(call
        .reply
        .is_right(river)
        .then_some(Remark::PrintsAreTheCause { lines }))
}
