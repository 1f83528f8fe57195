//! How one language is built and run here. Each folder of `languages/` fills one in.

use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};

use super::workshop::{Finished, Workshop};
use crate::check::Prints;
use crate::fit::{Draft, Language, Repair, Version, pattern};

/// As in `3.11`, `v20.1`, `go1.19`, `version "21"` or `25-ea`.
const VERSION_NUMBER: &str = r#"(?m)(?:^|[ "vo])(\d+)(?:\.(\d+)|["-])"#;

pub struct Tools {
    /// Each of these ends a sentence, and says what the user can do.
    pub how_to_get: &'static str,
    pub how_to_add_a_package: &'static str,
    /// What the runtime needs beside the solution's own memory.
    pub overhead_mib: u64,
    /// The name and the text of each of the driver's files.
    pub driver: &'static [(&'static str, &'static str)],
    pub find: fn(&Language, &Workshop) -> Result<Installed>,
    /// An error means that the file cannot be checked.
    pub compile: fn(&Job) -> Result<Compiled>,
    /// A file in that folder that defines that name, and that a build does not see.
    pub neighbour_defining: fn(&str, &Path) -> Option<String>,
}

/// A toolchain that was found on PATH.
pub struct Installed {
    pub program: PathBuf,
    pub version: Version,
    /// How a report names it.
    pub label: String,
}

/// The workshop already holds the fitted files and the driver.
pub struct Job<'a> {
    pub workshop: &'a Workshop<'a>,
    pub installed: &'a Installed,
    pub draft: &'a Draft,
    pub memory_mib: u64,
}

pub enum Compiled {
    Ready(Launch),
    Repaired(Launch, Repair),
    /// All that the compiler printed.
    Refused(String),
}

/// Makes the command that starts the driver.
pub type Launch = Box<dyn Fn(&Workshop, Prints) -> Command>;

/// A program that has told its version.
pub struct Answering {
    pub program: PathBuf,
    pub version: Version,
    /// All that it printed.
    pub output: String,
}

impl Tools {
    /// The first of `names` that is on PATH and gives its version when `ask` is run.
    /// Being on PATH is not enough: Windows has a `python3` that only offers to install one.
    pub fn first_that_answers(
        &self,
        language: &Language,
        names: &[&str],
        ask: impl Fn(&Path) -> Result<Finished>,
    ) -> Result<Answering> {
        let mut first_trouble = None;
        for name in names {
            let Ok(found) = which::which(name) else {
                continue;
            };
            let program = path::absolute(found)?;
            let Finished { succeeded, output } = ask(&program)?;
            if let Some(version) = version_in(&output).filter(|_| succeeded) {
                return Ok(Answering {
                    program,
                    version,
                    output,
                });
            }
            let first_line = output.trim().lines().next().unwrap_or_default();
            first_trouble.get_or_insert(format!("{name} does not run ({first_line})"));
        }
        let missing = format!(
            "{} needs {}, which is not on PATH",
            language.name,
            names.join(" or ")
        );
        Err(anyhow!(
            "{}: {}",
            first_trouble.unwrap_or(missing),
            self.how_to_get
        ))
    }
}

/// For a language whose build finds the files beside the user's by itself.
pub fn no_neighbour(_name: &str, _folder: &Path) -> Option<String> {
    None
}

fn version_in(output: &str) -> Option<Version> {
    let parts = pattern(VERSION_NUMBER).captures(output)?;
    let minor = parts.get(2).and_then(|minor| minor.as_str().parse().ok());
    Some((parts[1].parse().ok()?, minor.unwrap_or(0)))
}
