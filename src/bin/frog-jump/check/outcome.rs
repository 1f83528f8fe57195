//! What became of one submission.

use std::path::PathBuf;

use frog_jump::fit::Language;
use frog_jump::judge::{Failure, Verdict};
use frog_jump::present::report::Findings;

use crate::style;

pub struct Outcome {
    pub path: PathBuf,
    pub language: Option<&'static Language>,
    /// The error is why it could not be checked.
    pub checked: Result<Findings, String>,
}

impl Outcome {
    pub fn failure(&self) -> Option<&Failure> {
        self.checked.as_ref().ok()?.judgement.failure.as_ref()
    }

    /// `None` if it could not be checked.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.checked.as_ref().ok()?.judgement.verdict())
    }

    pub fn exit_code(&self) -> u8 {
        self.verdict()
            .map_or(2, |verdict| u8::from(verdict != Verdict::Accepted))
    }

    pub fn title(&self) -> &'static str {
        match self.verdict() {
            None => "Not checked",
            Some(Verdict::Accepted) => "Accepted",
            Some(Verdict::WrongAnswer) => "Wrong answer",
            Some(Verdict::RuntimeError) => "Runtime error",
            Some(Verdict::TimeLimit) => "Time limit",
            Some(Verdict::MemoryLimit) => "Memory limit",
            Some(Verdict::CompileError) => "Compile error",
            Some(Verdict::KeptState) => "Kept state",
        }
    }

    /// `text` in the colour of the verdict.
    pub fn coloured(&self, text: String) -> String {
        if self.verdict() == Some(Verdict::Accepted) {
            style::good(text)
        } else {
            style::bad(text)
        }
    }
}
