//! Runs a wrong Python solution with its calls recorded, for the judge to find the first wrong one.

use anyhow::Result;

use super::Context;
use super::machine::{Prints, Program};
use super::session::DriverSession;
use crate::River;
use crate::check::judge::Judgement;
use crate::check::judge::wrong_call::{self, Traced, WrongCall};
use crate::check::source::Draft;

pub async fn look_for(
    judgement: &Judgement,
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Result<Option<WrongCall>> {
    let is_wanted = context.settings.wants_prints && !context.settings.only;
    // No other driver records calls.
    if !is_wanted || draft.language.key != "python" {
        return Ok(None);
    }
    let Some(failure) = &judgement.failure else {
        return Ok(None);
    };
    let Some(river) = wrong_call::river_to_trace(failure) else {
        return Ok(None);
    };
    let failing = trace(river, draft, program, context).await?;
    let Some(failing) = failing.filter(wrong_call::may_have_one) else {
        return Ok(None);
    };

    let mut probes = Vec::new();
    for probe in wrong_call::probes(failure) {
        probes.extend(trace(&probe, draft, program, context).await?);
    }
    Ok(wrong_call::find(failing, probes))
}

/// Each river has a session of its own, since a memo that outlives a call would hide calls.
async fn trace(
    river: &River,
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Result<Option<Traced>> {
    let started = DriverSession::start(draft, program, Prints::None, context).await?;
    let Ok(mut session) = started else {
        return Ok(None);
    };
    let trace = session.trace(river, context.time_limit()).await?;
    Ok(trace.map(|trace| Traced {
        river: river.clone(),
        trace,
    }))
}
