//! The way of one file, from its text to what is known of it. It does no I/O: it asks a [`Machine`].

mod attempt;
mod blame;
mod caller;
pub mod class;
mod context;
mod crash;
mod event;
mod findings;
pub mod hosts;
pub mod judge;
pub mod languages;
mod listing;
mod machine;
mod mend;
mod remarks;
pub mod report;
mod rerun;
mod retry;
mod session;
mod settings;
mod slow_lines;
mod slowness;
pub mod source;
mod steps;
#[cfg(test)]
mod tests;
mod trial;
mod users_file;

use anyhow::{Result, anyhow, bail};

use context::Context;
pub use event::Event;
pub use findings::{Findings, Mend, Remark};
pub use machine::{Built, Driver, Heard, Limitation, Machine, Prints, Program, Toolchain};
pub use settings::{Settings, USUAL_MIB, USUAL_SECONDS, USUAL_SEED};
pub use slowness::Slowness;
use source::{Draft, Stage};
use trial::Trial;
pub use users_file::{MOST_SOURCE_BYTES, TOO_LONG, UsersFile, look_over};

/// An error means that the file could not be checked, and says nothing against it.
///
/// The host then shows the verdict, before it goes on to [`mend::look_for`].
pub async fn check(
    file: &UsersFile<'_>,
    machine: &dyn Machine,
    settings: &Settings,
) -> Result<Findings> {
    let our_name = file.language.source_name();
    let with_users_name = |text: &str| text.replace(&our_name, file.name);
    let mut findings = take_every_step(file, Context { machine, settings })
        .await
        .map_err(|reason| anyhow!(with_users_name(&format!("{reason:#}"))))?;
    for error in findings.errors() {
        *error = with_users_name(error);
    }
    Ok(findings)
}

async fn take_every_step(file: &UsersFile<'_>, context: Context<'_>) -> Result<Findings> {
    let toolchain = context.machine.toolchain();
    let mut draft = Draft::new(
        file.language,
        file.text,
        context.settings.function.as_deref(),
    );
    draft.options.widening = toolchain.widening;

    let trial = retry::until_settled(draft, context).await?;
    if let Some(trouble) = &trial.trouble {
        let is_surely_the_files = trouble.stage == Stage::Building && context.machine.is_pinned();
        if !is_surely_the_files {
            listing::load(file.language, context).await?;
        }
    }
    if let Some(obstacle) = trial.obstacle {
        bail!(obstacle);
    }
    blame::what_is_not_here(&trial, context.machine)?;

    let remarks = remarks::on(&trial, file, context).await?;
    let mut findings = trial.findings;
    findings.draft = Some(trial.draft);
    findings.remarks.extend(remarks);
    findings.toolchain = toolchain.label.clone();
    findings.unconfined = toolchain.unconfined;
    Ok(findings)
}
