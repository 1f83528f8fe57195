//! What a check was asked to do and what it found, before any of it is put in words.

use std::time::Duration;

use crate::River;
use crate::check::judge::wrong_call::WrongCall;
use crate::check::judge::{Call, Judgement};
use crate::check::source::{Choice, Repair};

pub const USUAL_SECONDS: f64 = 2.0;
pub const USUAL_MIB: u64 = 512;
pub const USUAL_SEED: u64 = 1;

pub struct Settings {
    /// The user's own, which are tried first.
    pub rivers: Vec<River>,
    /// The river that failed the last check of this solution, which is tried before all others.
    pub failed_before: Option<River>,
    /// Whether to run the user's rivers and no others.
    pub only: bool,
    /// Whether to show the call on each of the user's rivers, beside the judge's result.
    pub shows_own_calls: bool,
    pub function: Option<String>,
    pub time_limit: Duration,
    pub memory_mib: u64,
    pub seed: u64,
    /// Whether anyone will read what a failing call printed. It costs another run.
    pub wants_prints: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rivers: Vec::new(),
            failed_before: None,
            only: false,
            shows_own_calls: false,
            function: None,
            time_limit: Duration::from_secs_f64(USUAL_SECONDS),
            memory_mib: USUAL_MIB,
            seed: USUAL_SEED,
            wants_prints: true,
        }
    }
}

/// One file's result, with nothing left of the processes and folders that made it.
#[derive(Default)]
pub struct Findings {
    pub judgement: Judgement,
    /// As a report names it, such as `Python 3.11`.
    pub toolchain: String,
    pub choice: Option<Choice>,
    pub faulty_line: Option<SourceLine>,
    /// What the failing call printed; or, of only the user's rivers, what each did.
    pub prints: Vec<String>,
    pub own_calls: Vec<OwnCall>,
    pub wrong_call: Option<WrongCall>,
    pub repairs: Vec<Repair>,
    pub remarks: Vec<Remark>,
    /// What the system could not keep the solution from. It completes "it could …".
    pub unconfined: Option<&'static str>,
}

/// A call on one of the user's rivers.
pub struct OwnCall {
    pub river: River,
    pub call: Call,
    pub printed: String,
}

/// The line of the user's file that an error points at.
#[derive(Clone, Debug)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

/// Something worth knowing that does not change the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Some of a failing file's characters were lost in reading it.
    NotUtf8,
    /// A failing file has signs of Python 2.
    LooksLikePython2,
    /// A file with no `canCross` gives a wrong answer.
    MayBeAnotherPuzzle,
    /// C++ ran without AddressSanitizer.
    NoSanitizer,
    /// It is right only because Rust's arithmetic wraps, as it does on the site.
    Overflows { line: Option<usize> },
    /// It ran past a limit, and keeps to the limit on that river without the prints on these lines.
    PrintsAreTheCause { lines: Vec<usize> },
}
