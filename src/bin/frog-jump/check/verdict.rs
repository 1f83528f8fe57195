//! What a solution can reply, and what the judge can conclude.

use std::time::Duration;

use frog_jump::River;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Boolean(bool),
    NotBoolean(String),
    Error(String),
    OutOfTime,
    OutOfMemory,
    DoesNotCompile(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
    KeptState,
}

/// Where a failing river came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// One of the user's, as given.
    Yours,
    ShrunkFromYours,
    /// One of the user's fails too, but this smaller one is not made from it.
    ApartFromYours,
    Judge,
}

pub struct Failure {
    pub verdict: Verdict,
    /// `None` if it failed before it was given any.
    pub river: Option<River>,
    pub reply: Reply,
    pub origin: Origin,
    /// For kept state: the calls that must come first.
    pub earlier: Vec<River>,
    /// False if it was seen once, and no fresh process did the same.
    pub repeats: bool,
    /// For a slow solution: numbers of stones, and the time for each.
    pub times: Vec<(usize, Duration)>,
    pub prints: String,
    pub hint: Option<String>,
}

impl Reply {
    pub fn verdict(&self, river: Option<&River>) -> Verdict {
        match self {
            Self::Boolean(answer) if river.is_some_and(|river| river.can_cross() == *answer) => {
                Verdict::Accepted
            }
            Self::Boolean(_) | Self::NotBoolean(_) => Verdict::WrongAnswer,
            Self::Error(_) => Verdict::RuntimeError,
            Self::OutOfTime => Verdict::TimeLimit,
            Self::OutOfMemory => Verdict::MemoryLimit,
            Self::DoesNotCompile(_) => Verdict::CompileError,
        }
    }
}

impl Verdict {
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong answer",
            Self::RuntimeError => "Runtime error",
            Self::TimeLimit => "Time limit",
            Self::MemoryLimit => "Memory limit",
            Self::CompileError => "Compile error",
            Self::KeptState => "Kept state",
        }
    }
}

impl Failure {
    pub fn new(river: Option<River>, reply: Reply, origin: Origin) -> Self {
        Self {
            verdict: reply.verdict(river.as_ref()),
            river,
            reply,
            origin,
            earlier: Vec::new(),
            repeats: true,
            times: Vec::new(),
            prints: String::new(),
            hint: None,
        }
    }
}
