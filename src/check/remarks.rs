//! Finds what is worth knowing beside the verdict.

use anyhow::Result;

use super::attempt::attempt;
use super::findings::Remark;
use super::judge::Verdict;
use super::source::entry;
use super::trial::Trial;
use super::{Context, UsersFile};

pub async fn on(trial: &Trial, file: &UsersFile<'_>, context: Context<'_>) -> Result<Vec<Remark>> {
    let judgement = &trial.findings.judgement;
    let verdict = judgement.verdict();
    let has_failed = judgement.failure.is_some();

    let mut remarks = Vec::from_iter(prints_as_the_cause(trial, context).await?);
    if has_failed
        && trial
            .draft
            .looks_like_python_2(trial.error().unwrap_or_default())
    {
        remarks.push(Remark::LooksLikePython2);
    }
    if verdict == Some(Verdict::WrongAnswer) && !entry::names_can_cross(&trial.draft.text) {
        remarks.push(Remark::MayBeAnotherPuzzle);
    }
    let may_hide_an_overrun = matches!(verdict, Some(Verdict::Accepted | Verdict::WrongAnswer));
    if may_hide_an_overrun && context.machine.toolchain().lacks_the_sanitizer {
        remarks.push(Remark::NoSanitizer);
    }
    if has_failed && file.is_garbled {
        remarks.push(Remark::NotUtf8);
    }
    Ok(remarks)
}

/// The site would time out too, so the verdict stays. But the user should not look for a faster method.
async fn prints_as_the_cause(trial: &Trial, context: Context<'_>) -> Result<Option<Remark>> {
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
    let Ok(mut loaded) = attempt(&quieted.draft, context).await? else {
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
