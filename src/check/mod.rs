//! The way of one file, from its text to what is known of it. It does no I/O: it asks a [`Machine`].
//!
//! [`load`] tries the file as it is written, and repairs it if it must. [`caller`] hands it to the
//! judge. [`rerun`] runs a failure again for its prints. [`blame`] keeps the faults of the machine
//! off the solution, and [`second_opinion`] asks whether a failure has a harmless cause.

mod attempt;
mod blame;
mod caller;
mod crash;
mod event;
mod findings;
pub mod hosts;
pub mod judge;
pub mod languages;
mod listing;
mod load;
mod machine;
pub mod report;
mod rerun;
mod second_opinion;
mod session;
mod slowness;
pub mod source;
#[cfg(test)]
mod tests;
mod wrong_call;

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
pub use machine::{Built, Driver, Heard, Limitation, Machine, Prints, Program, Toolchain};
pub use slowness::Slowness;

use attempt::Loaded;
use caller::Caller;
pub use event::Event;
pub use findings::{
    Findings, OwnCall, Remark, Settings, SourceLine, USUAL_MIB, USUAL_SECONDS, USUAL_SEED,
};
use judge::{Judgement, Reply, Verdict};
use load::Loading;
use source::{Draft, Language, entry};

pub const MOST_SOURCE_BYTES: usize = 1 << 20;
pub const TOO_LONG: &str = "it is past the limit of 1 MiB for a solution";

/// A solution as the user gave it.
pub struct UsersFile<'a> {
    pub language: &'static Language,
    /// What errors are to call it.
    pub name: &'a str,
    pub text: &'a str,
    /// Whether some of its characters were lost, as it is not UTF-8.
    pub is_garbled: bool,
}

/// What every step needs.
#[derive(Clone, Copy)]
struct Context<'a> {
    machine: &'a dyn Machine,
    settings: &'a Settings,
}

impl Context<'_> {
    /// `limit`, lengthened for a slow browser.
    fn stretch(self, limit: Duration) -> Duration {
        match self.machine.slowness() {
            Some(slowness) => slowness.stretch(limit),
            None => limit,
        }
    }

    fn time_limit(self) -> Duration {
        self.stretch(self.settings.time_limit)
    }
}

/// A draft, and what became of it.
struct Trial {
    draft: Draft,
    findings: Findings,
}

/// Refuses a file that no toolchain could check, so that none need be looked for.
pub fn look_over(file: &UsersFile, settings: &Settings) -> Result<()> {
    for river in &settings.rivers {
        ensure!(
            river.last_stone() <= file.language.greatest_position,
            "your river has a stone at {}, which does not fit the 32-bit integers of {}",
            river.last_stone(),
            file.language.name
        );
    }
    let wanted = settings.function.as_deref();
    if !entry::may_have_one(file.text, wanted) {
        bail!(entry::none_found(file.text, wanted));
    }
    Ok(())
}

/// An error means that the file could not be checked, and says nothing against it.
pub async fn check(
    file: &UsersFile<'_>,
    machine: &dyn Machine,
    settings: &Settings,
) -> Result<Findings> {
    let our_name = file.language.source_name();
    let with_users_name = |text: &str| text.replace(&our_name, file.name);
    let mut draft = Draft::new(file.language, file.text, settings.function.as_deref());
    draft.options.widening = machine.toolchain().widening;
    match take_every_step(draft, Context { machine, settings }).await {
        Ok(mut findings) => {
            for error in errors_in(&mut findings) {
                *error = with_users_name(error);
            }
            if file.is_garbled && findings.judgement.failure.is_some() {
                findings.remarks.push(Remark::NotUtf8);
            }
            Ok(findings)
        }
        Err(reason) => Err(anyhow!(with_users_name(&format!("{reason:#}")))),
    }
}

async fn take_every_step(draft: Draft, context: Context<'_>) -> Result<Findings> {
    let mut trial = try_draft(draft, context).await?;
    if let Some(repaired) = trial
        .error()
        .and_then(|error| trial.draft.after_a_call(error))
    {
        trial = try_draft(repaired, context).await?;
    }
    blame::what_is_not_here(&trial, context.machine)?;
    if let Some(lenient) = second_opinion::without_overflow_checks(&trial, context).await? {
        trial = lenient;
    }
    if let Some(remark) = second_opinion::without_prints(&trial, context).await? {
        trial.findings.remarks.push(remark);
    }
    let error = trial.error().unwrap_or_default();
    if trial.findings.judgement.failure.is_some() && trial.draft.looks_like_python_2(error) {
        trial.findings.remarks.push(Remark::LooksLikePython2);
    }
    let verdict = trial.findings.judgement.verdict();
    if verdict == Some(Verdict::WrongAnswer) && !entry::names_can_cross(&trial.draft.text) {
        trial.findings.remarks.push(Remark::MayBeAnotherPuzzle);
    }
    let may_hide_an_overrun = matches!(verdict, Some(Verdict::Accepted | Verdict::WrongAnswer));
    if may_hide_an_overrun && context.machine.toolchain().lacks_the_sanitizer {
        trial.findings.remarks.push(Remark::NoSanitizer);
    }
    trial.findings.unconfined = context.machine.toolchain().unconfined;
    Ok(trial.findings)
}

/// Loads the draft, repaired if need be, and judges it.
async fn try_draft(draft: Draft, context: Context<'_>) -> Result<Trial> {
    let (draft, mut findings) = match load::with_repairs(draft, context).await? {
        Loading::Loaded(loaded) => (loaded.draft.clone(), judge_loaded(*loaded, context).await?),
        Loading::Failed(draft, reply) => {
            let judgement = Judgement::before_any_call(reply);
            (
                draft,
                Findings {
                    judgement,
                    ..Findings::default()
                },
            )
        }
    };
    findings.toolchain = context.machine.toolchain().label.clone();
    findings.repairs = draft.repairs.clone();
    let mut trial = Trial { draft, findings };
    trial.findings.faulty_line = trial.faulty_line();
    Ok(trial)
}

async fn judge_loaded(loaded: Loaded<'_>, context: Context<'_>) -> Result<Findings> {
    let Settings {
        rivers,
        failed_before,
        only,
        seed,
        ..
    } = context.settings;
    let Loaded {
        draft,
        program,
        session,
        choice,
    } = loaded;

    let mut caller = Caller::new(&draft, &*program, Prints::None, context).starting_with(session);
    let mut judgement = if *only {
        judge::judge_only(&mut caller, rivers, context.time_limit()).await?
    } else {
        judge::judge(
            &mut caller,
            failed_before.as_ref(),
            rivers,
            *seed,
            context.time_limit(),
        )
        .await?
    };
    // Its process ends here, and does not hold memory while the next one runs.
    drop(caller);

    let prints = rerun::run_again(&mut judgement, &draft, &*program, context).await?;
    let mut own_calls = Vec::new();
    if context.settings.shows_own_calls {
        own_calls = rerun::own_calls(&draft, &*program, context).await?;
    }
    // The verdict stands without it, so trouble in tracing is no reason to give up.
    let wrong_call = wrong_call::look_for(&judgement, &draft, &*program, context)
        .await
        .unwrap_or(None);
    Ok(Findings {
        judgement,
        choice,
        prints,
        own_calls,
        wrong_call,
        ..Findings::default()
    })
}

impl Trial {
    /// The compiler's or the runtime's message, if that is how it failed.
    fn error(&self) -> Option<&str> {
        self.findings.judgement.failure.as_ref()?.reply.error()
    }

    fn faulty_line(&self) -> Option<SourceLine> {
        let numbers = source::line_numbers(self.error()?, &self.draft.language.source_name());
        numbers.into_iter().find_map(|number| {
            let text = self.draft.line(number)?.trim().to_owned();
            Some(SourceLine { number, text })
        })
    }
}

fn errors_in(findings: &mut Findings) -> impl Iterator<Item = &mut String> {
    let of_own_calls = findings.own_calls.iter_mut().map(|own| &mut own.call.reply);
    let judgement = &mut findings.judgement;
    let of_failure = judgement
        .failure
        .iter_mut()
        .map(|failure| &mut failure.reply);
    let of_calls = judgement.calls.iter_mut().map(|(_, call)| &mut call.reply);
    of_failure
        .chain(of_calls)
        .chain(of_own_calls)
        .filter_map(|reply| match reply {
            Reply::Error(text) | Reply::DoesNotCompile(text) => Some(text),
            _ => None,
        })
}
