//! Records a Python solution's call on one river, for the page to step through.

use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use serde_json::Value;

use super::attempt::attempt;
use super::judge::Reply;
use super::machine::{Machine, Prints, Program};
use super::session::DriverSession;
use super::source::{Draft, Language};
use super::{Context, Settings, retry};
use crate::River;

/// The driver ends a long call by itself, within seconds. This is for a call that it cannot end.
const TIME_TO_RECORD: Duration = Duration::from_secs(12);

const DOES_NOT_LOAD: &str = "it does not load";
const NO_RECORD: &str = "it could not be stopped between two lines, or it ran out of memory or \
    stack. A shorter river may work";

/// The record is the driver's: `frog_jump_steps.py` explains it, and why there may be a second run.
pub async fn record(
    language: &'static Language,
    text: &str,
    river: &River,
    machine: &dyn Machine,
) -> Result<Value> {
    // Some repairs are found only by a call, so the river is tried as in a check.
    let settings = &Settings {
        rivers: vec![river.clone()],
        only: true,
        wants_prints: false,
        ..Settings::default()
    };
    let context = Context { machine, settings };
    let trial = retry::until_settled(Draft::new(language, text, None), context).await?;
    let failure = trial.findings.judgement.failure.as_ref();
    let is_too_slow = failure.is_some_and(|failure| failure.reply == Reply::OutOfTime);
    let Ok(loaded) = attempt(&trial.draft, context).await? else {
        bail!(DOES_NOT_LOAD);
    };
    let run = async |request: &str| {
        record_afresh(request, river, &trial.draft, &*loaded.program, context).await
    };

    let mut first = run("steps").await?;
    if first.is_none() && !is_too_slow {
        // Once a program has used up the browser's stack, it gets a limit that it meets sooner.
        first = run("steps").await?;
    }
    let first = first.context(NO_RECORD)?;
    match first["again"].as_str() {
        Some(plan) if !is_too_slow => Ok(run(&format!("steps {plan}")).await?.unwrap_or(first)),
        _ => Ok(first),
    }
}

/// Loads the solution again, so that nothing is left of an earlier call.
async fn record_afresh(
    request: &str,
    river: &River,
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Result<Option<Value>> {
    let Ok(mut session) = DriverSession::start(draft, program, Prints::None, context).await? else {
        bail!(DOES_NOT_LOAD);
    };
    let limit = context.stretch(TIME_TO_RECORD);
    let json = session.record(request, river, limit).await?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}
