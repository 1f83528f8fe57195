//! Whose fault a failure is. Each function returns an error, with the remedy, if it is not the solution's.

use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::language::{Build, Job, Language, NEVER, Toolchain, gist};
use super::session::{Prints, Program, Session};
use super::source::pattern;
use super::workshop::Workshop;
use crate::judge::Reply;

/// Builds and starts a solution that is known to be right, in the same way. This one rule covers a
/// full disk, a broken toolchain, a limit too low for the runtime, and causes that nobody has listed.
pub fn the_machine(language: &'static Language, job: &Job, limit: Duration) -> Result<()> {
    let workshop = Workshop::new(job.workshop.shared, job.workshop.home.clone())?;
    let job = Job {
        workshop: &workshop,
        text: language.listing,
        wanted: None,
        ..*job
    };
    let trouble = match (language.build)(&job)? {
        Build::Refused(complaint) => complaint,
        Build::Ready(launch, _) => {
            match Session::start(
                &Program {
                    language,
                    job,
                    launch,
                    limit,
                },
                Prints::None,
            )
            .context(FAILS_TOO)?
            {
                Ok(_) => return Ok(()),
                Err(Reply::Error(text) | Reply::DoesNotCompile(text)) => text,
                Err(Reply::OutOfMemory) => {
                    "it needs more than the --memory-limit to start".to_owned()
                }
                Err(_) => "it does not start in time".to_owned(),
            }
        }
    };
    let cause =
        workshop.in_users_terms(gist(&trouble), &language.source_name(), "our own solution");
    bail!(
        "{FAILS_TOO} ({cause}). Mend that, or {}",
        language.how_to_get
    )
}

const FAILS_TOO: &str = "a solution that is known to be right fails on this machine too";

/// `error` is the compiler's or the runtime's, and `line` the source that it points at.
pub fn the_toolchain(
    language: &Language,
    toolchain: &Toolchain,
    error: &str,
    line: &str,
) -> Result<()> {
    let evidence = format!("{error}\n{line}");
    let is_too_new = |&&(since, sign): &&(_, &str)| {
        toolchain.version < since && pattern(sign).is_match(&evidence)
    };
    let needed = match language.too_new.iter().rfind(is_too_new) {
        None => return Ok(()),
        Some((NEVER, _)) => "a later version, or another library".to_owned(),
        Some(((major, 0), _)) => format!("version {major} or later"),
        Some(((major, minor), _)) => format!("version {major}.{minor} or later"),
    };
    bail!(
        "it uses something that this toolchain ({}) lacks, and needs {needed} ({}). To check it, {}",
        toolchain.label,
        gist(error),
        language.how_to_get
    )
}
