//! What a running solution may touch.
//!
//! It writes only in its own workshop, uses no network, and signals no process outside. [`readable`]
//! says what it reads when the home folder is hidden, and [`denials`] knows the errors that all
//! this causes. Compilers are not confined.

mod denials;
mod readable;

use std::path::Path;

use super::process::{Right, Rule, landlock};
use super::tools::Installed;
use super::workshop::Workshop;
use crate::check::source::{Syntax, pattern};
use crate::check::{Limitation, UsersFile};

/// What is written to these goes nowhere. `/dev/stdout` is a pipe, which needs no rule.
const EMPTY_DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];
/// The locks of Python's `multiprocessing` are files here, and no setting moves them.
const SHARED_MEMORY: &str = "/dev/shm";
const USES_MULTIPROCESSING: &str =
    r"(?m)^\s*(?:import|from) [^#\n]*\b(?:multiprocessing|concurrent)\b";

/// What a solution may read.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Everything,
    /// Neither the home folder nor the temporary one, but for its toolchain and its own folder.
    NothingPrivate,
}

pub struct Confinement {
    /// All but the rule for its workshop, which is new for each build. `None` if the system has no Landlock.
    rules: Option<Vec<Rule>>,
    pub limitations: &'static [Limitation],
    /// Completes "it could …".
    pub gaps: Option<&'static str>,
}

impl Confinement {
    /// `workshop` is any of that file's.
    pub fn new(
        file: &UsersFile,
        installed: &Installed,
        workshop: &Workshop,
        reading: Reading,
    ) -> Self {
        let gaps = gaps_in(landlock::version());
        if !can_confine() {
            return Self {
                rules: None,
                limitations: &[],
                gaps,
            };
        }

        let mut rules = match reading {
            Reading::Everything => vec![Right::Read.to("/")],
            Reading::NothingPrivate => readable::rules(file.language.syntax, installed, workshop),
        };
        rules.extend(EMPTY_DEVICES.map(|device| Right::Write.to(device)));
        if may_use_shared_memory(file, workshop) {
            rules.push(Right::Write.to(SHARED_MEMORY));
        }
        Self {
            rules: Some(rules),
            limitations: denials::of(file),
            gaps,
        }
    }

    /// Empty if it cannot be confined.
    pub fn rules_in(&self, workshop: &Workshop) -> Vec<Rule> {
        let Some(mut rules) = self.rules.clone() else {
            return Vec::new();
        };
        rules.push(Right::Write.to(workshop.folder()));
        rules
    }
}

/// Whether it can keep a solution from the user's files. An older kernel may still leave it the network.
pub fn can_confine() -> bool {
    landlock::version() > 0
}

/// Other programs have files there too, so it is only for a file that needs it, and never if other
/// submissions are there.
fn may_use_shared_memory(file: &UsersFile, workshop: &Workshop) -> bool {
    let is_there = |folder: &Path| {
        let real = folder.canonicalize();
        real.is_ok_and(|real| real.starts_with(SHARED_MEMORY))
    };
    file.language.syntax == Syntax::Python
        && pattern(USES_MULTIPROCESSING).is_match(file.text)
        && !is_there(workshop.shared)
        && !is_there(&workshop.home)
}

/// Landlock knows truncation from version 3, TCP from 4, signals from 6, named Unix sockets from 9,
/// and UDP from 10.
fn gaps_in(version: u32) -> Option<&'static str> {
    match version {
        0 => Some("read and change your files, use the network and signal other processes"),
        1..=2 => Some("empty your files, use the network and signal other processes"),
        3 => Some("use the network and signal other processes"),
        4..=5 => Some("signal other processes, and use UDP and Unix sockets"),
        6..=8 => Some("use UDP and Unix sockets"),
        9 => Some("use UDP"),
        10.. => None,
    }
}
