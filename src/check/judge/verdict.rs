//! What the judge can conclude.

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;

use super::measures::Cap;
use super::runner::{Call, Reply};
use crate::River;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// One of the user's, as given.
    Yours,
    ShrunkFromYours,
    /// One of the user's fails too, but this smaller one is not made from it.
    ApartFromYours,
    /// The river that failed the last check fails again. This is that one, or a smaller.
    LastCheck,
    Judge,
}

#[derive(Default)]
pub struct Judgement {
    pub failure: Option<Failure>,
    pub rivers_tried: usize,
    /// The rivers that the place where it runs could not try.
    pub not_tried: HashSet<River>,
    pub is_right_on_small_rivers: bool,
    /// Of the rivers that it got right, the one that took longest.
    pub slowest: Option<(River, Duration)>,
    /// The text of the first reply that was right only by its truth, such as `1` or `None`.
    pub not_a_boolean: Option<String>,
    /// Every call, if only the user's rivers were run.
    pub calls: Vec<(River, Call)>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// `None` if it failed before it was given any.
    pub river: Option<River>,
    pub reply: Reply,
    /// What the failing call printed.
    pub printed: String,
    pub origin: Origin,
    /// For kept state: the calls that must come first.
    pub earlier: Vec<River>,
    /// False if it was seen once, and no fresh process did the same.
    pub repeats: bool,
    /// For a slow solution: numbers of stones, and the time for each.
    pub times: Vec<(usize, Duration)>,
    /// The size of river from which it fails, if there is one.
    pub cap: Option<Cap>,
    pub guess: Option<Guess>,
    /// For a wrong answer: a river one change away that it gets right, if that teaches something.
    pub neighbour: Option<River>,
}

#[derive(Clone, Debug)]
pub struct Guess {
    /// For programs. These are released, and must not change.
    pub name: &'static str,
    /// Completes "a solution that …".
    pub hint: String,
}

impl Guess {
    pub(super) fn new(name: &'static str, hint: &str) -> Self {
        Self {
            name,
            hint: hint.to_owned(),
        }
    }
}

impl Verdict {
    pub fn of(reply: &Reply, river: Option<&River>) -> Self {
        if river.is_some_and(|river| reply.is_right(river)) {
            return Self::Accepted;
        }
        match reply {
            Reply::Boolean(_) | Reply::NotBoolean(_) | Reply::ByTruth { .. } => Self::WrongAnswer,
            Reply::NotTried => Self::Accepted,
            Reply::Error(_) => Self::RuntimeError,
            Reply::OutOfTime => Self::TimeLimit,
            Reply::OutOfMemory => Self::MemoryLimit,
            Reply::DoesNotCompile(_) => Self::CompileError,
        }
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

impl Judgement {
    /// Of a solution that did not build or load.
    pub fn before_any_call(reply: Reply) -> Self {
        Self {
            failure: Some(Failure::new(None, reply, Origin::Judge)),
            ..Self::default()
        }
    }

    /// `None` if nothing failed, but some rivers were left out.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.failure {
            Some(failure) => Some(failure.verdict),
            None if self.not_tried.is_empty() => Some(Verdict::Accepted),
            None => None,
        }
    }

    /// Keeps what the report tells of the right replies.
    pub(super) fn note(&mut self, river: &River, call: &Call) {
        let is_slowest = match self.slowest {
            Some((_, longest)) => call.time > longest,
            None => true,
        };
        if is_slowest && call.reply.is_right(river) {
            self.slowest = Some((river.clone(), call.time));
        }
        if let Reply::ByTruth { text, .. } = &call.reply
            && self.not_a_boolean.is_none()
            && call.reply.is_right(river)
        {
            self.not_a_boolean = Some(text.clone());
        }
    }
}

impl Failure {
    pub fn new(river: Option<River>, reply: Reply, origin: Origin) -> Self {
        Self {
            verdict: Verdict::of(&reply, river.as_ref()),
            river,
            reply,
            printed: String::new(),
            origin,
            earlier: Vec::new(),
            repeats: true,
            times: Vec::new(),
            cap: None,
            guess: None,
            neighbour: None,
        }
    }
}
