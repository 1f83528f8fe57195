//! What a check found, before any of it is put in words.

use serde::Serialize;

use crate::River;
use crate::check::judge::{Call, Judgement, Reply};
use crate::check::slow_lines::SlowLine;
use crate::check::source::{Change, Choice, Draft, Repair};

/// One file's result, with nothing left of the processes and folders that made it.
#[derive(Default)]
pub struct Findings {
    pub judgement: Judgement,
    /// As a report names it, such as `Python 3.11`.
    pub toolchain: String,
    /// The one that was judged.
    pub draft: Option<Draft>,
    pub choice: Option<Choice>,
    pub mend: Option<Mend>,
    pub faulty_line: Option<SourceLine>,
    /// For a time limit: the lines that took most of the time, the greatest share first.
    pub slow_lines: Vec<SlowLine>,
    /// The call on each of the user's rivers, if those are shown beside the judge's result.
    pub own_calls: Vec<(River, Call)>,
    pub repairs: Vec<Repair>,
    pub remarks: Vec<Remark>,
    /// What the system could not keep the solution from. It completes "it could …".
    pub unconfined: Option<&'static str>,
}

impl Findings {
    /// Every message of a compiler or a runtime.
    pub(super) fn errors(&mut self) -> impl Iterator<Item = &mut String> {
        let of_failure = self
            .judgement
            .failure
            .iter_mut()
            .map(|failure| &mut failure.reply);
        let calls = self.judgement.calls.iter_mut().chain(&mut self.own_calls);
        let replies = of_failure.chain(calls.map(|(_, call)| &mut call.reply));
        replies.filter_map(|reply| match reply {
            Reply::Error(text) | Reply::DoesNotCompile(text) => Some(text),
            _ => None,
        })
    }
}

/// A change to one line, with which the whole judge has accepted the solution. The fields are released.
#[derive(Clone, Serialize)]
pub struct Mend {
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl Mend {
    pub(super) fn of(change: &Change) -> Self {
        Self {
            line: change.line,
            before: change.before.clone(),
            after: change.after.clone(),
        }
    }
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
