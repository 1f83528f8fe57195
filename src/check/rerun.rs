//! Runs the calls that are to be shown once more, for their prints and for the line of a crash.
//!
//! Both are slow to get, so the judge's own calls do without them.

use std::time::Duration;

use anyhow::Result;

use super::Context;
use super::caller::Caller;
use super::machine::{Prints, Program};
use crate::River;
use crate::check::judge::{Call, Failure, Judgement, Reply, Runner};
use crate::check::source::{self, Draft};

/// Prints from a call that never returns are shown from this much of it.
const TIME_FOR_ENDLESS_PRINTS: Duration = Duration::from_millis(200);

struct Rerun<'a> {
    caller: Caller<'a>,
    source_name: String,
    /// Printing takes time, so this is more than the limit.
    time_allowed: Duration,
}

/// Adds its prints to the failure; or, if only the user's rivers were run, to each call.
pub async fn run_again(
    judgement: &mut Judgement,
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Result<()> {
    let settings = context.settings;
    let prints = if settings.only {
        Prints::All
    } else {
        Prints::Last
    };
    let mut rerun = Rerun::new(draft, program, prints, context);
    if settings.only {
        return rerun.every_call(judgement).await;
    }
    match &mut judgement.failure {
        Some(failure) if settings.wants_prints || rerun.lacks_its_line(&failure.reply) => {
            rerun.failing_call(failure).await
        }
        _ => Ok(()),
    }
}

/// Each of the user's rivers in a fresh process, whatever became of the others.
pub async fn own_calls(
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Result<Vec<(River, Call)>> {
    let mut quiet = Caller::new(draft, program, Prints::None, context);
    let mut rerun = Rerun::new(draft, program, Prints::Last, context);
    let mut calls = Vec::new();
    for (nth, river) in context.settings.rivers.iter().enumerate() {
        let done = nth as f64 / context.settings.rivers.len() as f64;
        context
            .machine
            .show_progress("running your own stones", done);
        quiet.restart();
        let mut call = quiet.call(river, context.time_limit()).await?;
        rerun.caller.restart();
        call.printed = rerun.call(river, &mut call.reply).await?;
        calls.push((river.clone(), call));
    }
    Ok(calls)
}

impl<'a> Rerun<'a> {
    fn new(
        draft: &'a Draft,
        program: &'a dyn Program,
        prints: Prints,
        context: Context<'a>,
    ) -> Self {
        Self {
            caller: Caller::new(draft, program, prints, context),
            source_name: draft.language.source_name(),
            time_allowed: 2 * context.time_limit(),
        }
    }

    async fn every_call(&mut self, judgement: &mut Judgement) -> Result<()> {
        for (river, call) in &mut judgement.calls {
            call.printed = self.call(river, &mut call.reply).await?;
        }
        // The failure is the first call that is not right, which may now have its line.
        let first_wrong = judgement
            .calls
            .iter()
            .find(|(river, call)| !call.reply.is_right(river));
        if let (Some(failure), Some((_, call))) = (&mut judgement.failure, first_wrong) {
            failure.reply = call.reply.clone();
        }
        Ok(())
    }

    async fn failing_call(&mut self, failure: &mut Failure) -> Result<()> {
        let Some(river) = &failure.river else {
            return Ok(());
        };
        for earlier in &failure.earlier {
            self.caller.call(earlier, self.time_allowed).await?;
        }
        failure.printed = self.call(river, &mut failure.reply).await?;
        Ok(())
    }

    /// Returns its prints. `reply` is the one from before, and gains its line if it had none.
    async fn call(&mut self, river: &River, reply: &mut Reply) -> Result<String> {
        let limit = if reply.is_limit() {
            TIME_FOR_ENDLESS_PRINTS
        } else {
            self.time_allowed
        };
        let again = self.caller.call(river, limit).await?;
        let has_its_line_now =
            matches!(again.reply, Reply::Error(_)) && !self.lacks_its_line(&again.reply);
        if self.lacks_its_line(reply) && has_its_line_now {
            *reply = again.reply;
        }
        Ok(again.printed)
    }

    fn lacks_its_line(&self, reply: &Reply) -> bool {
        matches!(reply, Reply::Error(error) if source::line_numbers(error, &self.source_name).is_empty())
    }
}
