//! `check --only`: the user's rivers and no others.

use std::time::Duration;

use anyhow::Result;

use super::runner::{Call, Runner};
use super::subject::Subject;
use super::verdict::{Failure, Judgement, Origin, Verdict};
use crate::River;

/// The call that counts for a river, and what was wrong with it.
struct JudgedCall {
    call: Call,
    failure: Option<Failure>,
}

/// Runs just these rivers, in one process and in order, and shrinks nothing.
pub async fn judge_only(
    runner: &mut dyn Runner,
    rivers: &[River],
    limit: Duration,
) -> Result<Judgement> {
    let mut subject = Subject::new(runner, limit);
    let mut judgement = Judgement {
        rivers_tried: rivers.len(),
        ..Judgement::default()
    };
    for river in rivers {
        let JudgedCall { call, failure } = judge_call(river, &mut subject).await?;
        if judgement.failure.is_none() {
            judgement.failure = failure;
        }
        judgement.note(river, &call);
        judgement.calls.push((river.clone(), call));
    }
    judgement.not_tried = subject.not_tried;
    Ok(judgement)
}

async fn judge_call(river: &River, subject: &mut Subject<'_>) -> Result<JudgedCall> {
    let call = subject.call(river).await?;
    if call.reply.is_right(river) {
        return Ok(JudgedCall {
            call,
            failure: None,
        });
    }

    let mut failure = Failure::new(Some(river.clone()), call.reply.clone(), Origin::Yours);
    let earlier = subject.earlier();
    if !earlier.is_empty() {
        subject.restart();
        let alone = subject.call(river).await?;
        if alone.reply.is_right(river) {
            // Garbage from the earlier calls is no fault.
            if call.reply.is_limit() {
                return Ok(JudgedCall {
                    call: alone,
                    failure: None,
                });
            }
            failure.verdict = Verdict::KeptState;
            failure.earlier = earlier;
        }
    }
    Ok(JudgedCall {
        call,
        failure: Some(failure),
    })
}
