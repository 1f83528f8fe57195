//! What the judge needs to know of a language. Each folder of `languages/` fills one in.

use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};

use super::entry::Choice;
use super::source::pattern;
use super::workshop::{Finished, Workshop};

/// The first two parts, as in 3.11.
pub type Version = (u32, u32);

/// For what no version is known to have.
pub const NEVER: Version = (u32::MAX, 0);

pub struct Language {
    pub name: &'static str,
    /// The name in JSON.
    pub key: &'static str,
    /// The solution's copy is `solution.` and the first of these.
    pub extensions: &'static [&'static str],
    pub(super) how_to_get: &'static str,
    /// A solution that is known to be right. If it fails too, the machine is at fault.
    pub(super) listing: &'static str,
    /// What the runtime needs beside the solution's own memory.
    pub(super) overhead_mib: u64,
    pub(super) greatest_position: u64,
    pub(super) find_toolchain: fn(&Language, &Workshop) -> Result<Toolchain>,
    /// Fits the file to its driver, and builds it. An error means that it cannot be checked.
    pub(super) build: fn(&Job) -> Result<Build>,
    /// Patterns for an error, followed by its line of source, that only a toolchain before that version gives.
    pub(super) too_new: &'static [(Version, &'static str)],
    /// An error that only a check of ours raises and the site does not, and the warning to give if that is all.
    pub(super) own_check: Option<(&'static str, &'static str)>,
    /// Source that looks like an older form of the language, and the note to add if it fails.
    pub(super) old_dialect: Option<(&'static str, &'static str)>,
}

pub(super) struct Toolchain {
    pub program: PathBuf,
    pub version: Version,
    /// How a report names it.
    pub label: String,
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub workshop: &'a Workshop<'a>,
    pub toolchain: &'a Toolchain,
    pub text: &'a str,
    /// From `--function`.
    pub wanted: Option<&'a str>,
    pub memory_mib: u64,
    /// Whether to build with the language's `own_check`.
    pub is_strict: bool,
}

pub(super) enum Build {
    /// The choice is `None` if the driver is to offer the functions that it finds.
    Ready(Launch, Option<Choice>),
    /// The compiler's complaint.
    Refused(String),
}

/// Makes the command that starts the driver. It is told whether prints and places of crashes are wanted.
pub(super) type Launch = Box<dyn Fn(&Workshop, bool) -> Command>;

impl Language {
    pub(super) fn source_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }

    /// The first of `names` that is on PATH and gives its version when `ask` is run.
    /// Being on PATH is not enough: Windows has a `python3` that only offers to install one.
    pub(super) fn first_that_runs(
        &self,
        names: &[&str],
        ask: impl Fn(&PathBuf) -> Result<Finished>,
    ) -> Result<(PathBuf, Version, String)> {
        let mut trouble = None;
        for (name, found) in names
            .iter()
            .filter_map(|name| Some((name, which::which(name).ok()?)))
        {
            let program = path::absolute(found)?;
            let Finished { succeeded, output } = ask(&program)?;
            let version = pattern(r#"(?m)(?:^|[ "vo])(\d+)(?:\.(\d+)|["-])"#)
                .captures(&output)
                .filter(|_| succeeded);
            match version.map(|parts| {
                [1, 2].map(|nth| {
                    parts
                        .get(nth)
                        .and_then(|part| part.as_str().parse().ok())
                        .unwrap_or(0)
                })
            }) {
                Some([major, minor]) => return Ok((program, (major, minor), output)),
                None => {
                    trouble = trouble.or(Some(format!(
                        "{name} does not run ({})",
                        output.trim().lines().next().unwrap_or_default()
                    )))
                }
            }
        }
        let trouble = trouble.unwrap_or_else(|| {
            format!(
                "{} needs {}, which is not on PATH",
                self.name,
                names.join(" or ")
            )
        });
        Err(anyhow!("{trouble}: {}", self.how_to_get))
    }
}

/// A compiler's output without its excerpts, which would show our copy. The report shows the user's own line.
pub(super) fn complaint(output: &str) -> String {
    let noise = pattern(
        r"^\s*\d* [|│╵]|driver\.cpp:\d+[:,]$|^# command-line|^error: aborting|^\d+ errors?( generated\.)?$|^\s*$",
    );
    output
        .lines()
        .filter(|line| !noise.is_match(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The line of a complaint that says the most.
pub(super) fn gist(complaint: &str) -> &str {
    complaint
        .lines()
        .find(|line| line.contains("rror"))
        .or(complaint.lines().next())
        .unwrap_or_default()
        .trim()
}
