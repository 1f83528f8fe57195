//! All that a check needs of the place where code runs.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use super::{Event, Slowness};
use crate::check::source::{Draft, SourceFile, Version, Widening, gist, pattern};

/// A place that can build and run one language. Its errors are its own faults, never the solution's.
#[async_trait(?Send)]
pub trait Machine {
    fn toolchain(&self) -> &Toolchain;

    /// Builds `files`, which are `draft` fitted, together with the language's driver.
    async fn build<'a>(
        &'a self,
        draft: &Draft,
        files: &[SourceFile],
    ) -> Result<Built<Box<dyn Program + 'a>>>;

    /// A file beside the user's that defines `name`, and that a build does not see.
    fn neighbour_defining(&self, name: &str) -> Option<String>;

    /// `None` where processor time can be measured, so that being busy lengthens no call.
    fn slowness(&self) -> Option<&Slowness> {
        None
    }

    /// Whether its toolchain is one that we have pinned and tested, so that a compile error is never its fault.
    fn is_pinned(&self) -> bool {
        false
    }

    /// `done` is from 0 to 1.
    fn show_progress(&self, doing: &'static str, done: f64);
}

pub struct Toolchain {
    /// `None` if it cannot be told, as of a browser's JavaScript.
    pub version: Option<Version>,
    /// How a report names it.
    pub label: String,
    /// Each of these ends a sentence, and says what the user can do.
    pub how_to_upgrade: &'static str,
    pub how_to_add_a_package: &'static str,
    pub limitations: &'static [Limitation],
    /// What is far slower here than on the site. Its sign is matched with each word of the solution.
    pub slow_features: Option<Limitation>,
    /// Which types are narrower here than on the site. In C++ they are widened.
    pub widening: Widening,
    /// Whether C++ runs with nothing to watch the memory that it allocates.
    pub lacks_the_sanitizer: bool,
    /// What the system cannot keep a solution from. It completes "it could …".
    pub unconfined: Option<&'static str>,
}

/// Something that the site has, and this place lacks.
pub struct Limitation {
    /// A pattern for the error that the lack causes.
    pub sign: &'static str,
    /// Starts a sentence, as in "The browser has no threads".
    pub cause: &'static str,
    /// Ends that sentence, and says what the user can do.
    pub remedy: &'static str,
}

pub enum Built<T> {
    Ready(T),
    /// All that the compiler printed.
    Refused(String),
}

/// A solution that has been built with its driver.
#[async_trait(?Send)]
pub trait Program {
    async fn start(&self, prints: Prints) -> Result<Box<dyn Driver>>;
}

/// A program that is running. Dropping it ends it. `src/check/languages/README.md` has the protocol.
#[async_trait(?Send)]
pub trait Driver {
    /// Gives it whole lines to read.
    fn send(&mut self, lines: &str);

    /// Waits for its next message, or until it is past a limit.
    async fn listen(&mut self, limit: Duration) -> Result<Heard>;
}

/// How much of what each call prints is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prints {
    /// They are not even made, so that they cannot slow a right solution down.
    None,
    Last,
    All,
}

pub struct Heard {
    pub event: Event,
    /// The start and the end of what was printed before it. They may overlap.
    pub first_printed: String,
    pub last_printed: String,
    /// Whether there was more than `last_printed` holds.
    pub is_cut: bool,
    /// How long the wait took, less any time that a busy machine is known to have kept the solution waiting.
    pub time: Duration,
}

impl Toolchain {
    /// One that lacks nothing, and whose solutions are confined.
    pub fn new(
        label: String,
        version: Option<Version>,
        how_to_upgrade: &'static str,
        how_to_add_a_package: &'static str,
    ) -> Self {
        Self {
            version,
            label,
            how_to_upgrade,
            how_to_add_a_package,
            limitations: &[],
            slow_features: None,
            widening: Widening::Nothing,
            lacks_the_sanitizer: false,
            unconfined: None,
        }
    }

    pub(super) fn is_at_least(&self, version: Version) -> bool {
        self.version.is_some_and(|own| own >= version)
    }

    pub(super) fn limitation_behind(&self, error: &str) -> Option<&Limitation> {
        let causes_it = |limitation: &&Limitation| pattern(limitation.sign).is_match(gist(error));
        self.limitations.iter().find(causes_it)
    }
}

impl Prints {
    pub fn kept_bytes(self) -> usize {
        match self {
            Self::None => 0,
            Self::Last => 4 << 10,
            Self::All => 16 << 20,
        }
    }
}

/// The name and the text of each of a driver's files, which are in `folder`.
macro_rules! driver_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!($folder, "/", $name)))),+]
    };
}
pub(crate) use driver_files;
