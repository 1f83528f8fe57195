//! Builds and loads a file as it is written, and repairs it only if that fails.

use anyhow::{Result, bail, ensure};

use super::attempt::{Attempt, Loaded, attempt};
use super::judge::Reply;
use super::session::NotLoaded;
use super::source::{self, Choice, Draft, Stage, Trouble, entry};
use super::{Context, listing};

/// Each try may take seconds. A file needs one for each kind of repair, and a few more for its headers.
const MOST_TRIES: usize = 24;

pub enum Loading<'a> {
    Loaded(Box<Loaded<'a>>),
    /// The draft that the reply is about.
    Failed(Draft, Reply),
}

/// A draft that did not build or load.
struct FailedAttempt {
    draft: Draft,
    trouble: Trouble,
    why: NotLoaded,
}

pub async fn with_repairs(as_written: Draft, context: Context<'_>) -> Result<Loading<'_>> {
    let language = as_written.language;
    let mut failures: Vec<FailedAttempt> = Vec::new();
    let mut draft = as_written;
    for _ in 0..MOST_TRIES {
        let failed = match patient_attempt(&draft, context).await? {
            Attempt::Loaded(loaded) => return Ok(Loading::Loaded(loaded)),
            Attempt::DoesNotBuild(output) => FailedAttempt::in_building(draft, &output),
            Attempt::DoesNotLoad(why) => FailedAttempt::in_loading(draft, why),
        };
        let next = failed.next_draft(context);
        failures.push(failed);
        let Some(next) = next else {
            break;
        };
        draft = next;
    }
    let failed = earliest_attempt_with_same_error(failures);
    let is_surely_the_files =
        failed.trouble.stage == Stage::Building && context.machine.is_pinned();
    if !is_surely_the_files {
        listing::load(language, context).await?;
    }
    failed.conclusion(context)
}

/// A repair that left the trouble as it was is thus taken back.
fn earliest_attempt_with_same_error(mut failures: Vec<FailedAttempt>) -> FailedAttempt {
    let last = failures.len() - 1;
    let first = failures
        .iter()
        .position(|failed| failed.trouble == failures[last].trouble);
    failures.swap_remove(first.unwrap_or(last))
}

/// A browser may have been busy, or frozen, so there a draft that loads too slowly gets a second try.
async fn patient_attempt<'a>(draft: &Draft, context: Context<'a>) -> Result<Attempt<'a>> {
    let first = attempt(draft, context).await?;
    let is_late = matches!(
        first,
        Attempt::DoesNotLoad(NotLoaded::Fails(Reply::OutOfTime))
    );
    match context.machine.slowness() {
        Some(slowness) if is_late => {
            slowness.measure(draft.language, context).await?;
            attempt(draft, context).await
        }
        _ => Ok(first),
    }
}

impl FailedAttempt {
    fn in_building(draft: Draft, output: &str) -> Self {
        let complaint = source::about_the_file(output, draft.language, &draft.text);
        let stage = if complaint.is_empty() {
            Stage::BuildingOurCall
        } else {
            Stage::Building
        };
        let trouble = Trouble::new(stage, &complaint, draft.language);
        let why = NotLoaded::Fails(Reply::DoesNotCompile(complaint));
        Self {
            draft,
            trouble,
            why,
        }
    }

    fn in_loading(draft: Draft, why: NotLoaded) -> Self {
        let (stage, error) = match &why {
            NotLoaded::Fails(Reply::DoesNotCompile(error)) => (Stage::Building, &error[..]),
            NotLoaded::Fails(Reply::Error(error)) => (Stage::Loading, &error[..]),
            NotLoaded::Fails(_) | NotLoaded::Exits => (Stage::Loading, ""),
            NotLoaded::HasNoFunction => (Stage::Calling, ""),
        };
        let trouble = Trouble::new(stage, error, draft.language);
        Self {
            draft,
            trouble,
            why,
        }
    }

    fn next_draft(&self, context: Context) -> Option<Draft> {
        let mut next = self.draft.after(&self.trouble)?;
        // The site has what this place lacks, so it would need no such repair.
        if context
            .machine
            .toolchain()
            .limitation_behind(&self.trouble.text)
            .is_some()
        {
            for repair in &mut next.repairs {
                let is_new = !self.draft.repairs.contains(repair);
                if is_new {
                    repair.site_would_refuse = false;
                }
            }
        }
        Some(next)
    }

    /// The file has failed, or else it cannot be checked.
    fn conclusion(self, context: Context) -> Result<Loading> {
        let draft = self.draft;
        ensure!(
            self.trouble.stage != Stage::BuildingOurCall,
            "it does not build together with the code that calls it. Look for a global name or a \
             macro of its own that the standard library has too"
        );
        match self.why {
            NotLoaded::Fails(Reply::DoesNotCompile(error)) => {
                let reply = Reply::DoesNotCompile(draft.with_cause(error));
                Ok(Loading::Failed(draft, reply))
            }
            NotLoaded::Fails(reply) => Ok(Loading::Failed(draft, reply)),
            NotLoaded::Exits => bail!(
                "it ends the program while it loads, before its function can be called: take that \
                 part out"
            ),
            NotLoaded::HasNoFunction => {
                match draft
                    .fitted(context.machine.toolchain().version.unwrap_or_default())
                    .choice
                {
                    Some(Choice { name, line, .. }) => bail!(
                        "{name}, on line {line}, cannot be called with a list of the stones alone. It \
                     must return a boolean, and its class must need no arguments"
                    ),
                    None => bail!(entry::none_found(&draft.text, draft.wanted.as_deref())),
                }
            }
        }
    }
}
