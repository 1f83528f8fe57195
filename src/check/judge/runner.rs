//! All that the judge knows of running a solution.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use crate::River;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Boolean(bool),
    /// A result that is no boolean, in a language where only a boolean will do. It is always wrong.
    NotBoolean(String),
    /// A result that is no boolean but counts as `truth`, as LeetCode takes a Python result.
    ByTruth {
        text: String,
        truth: bool,
    },
    Error(String),
    OutOfTime,
    OutOfMemory,
    DoesNotCompile(String),
    /// The place where it runs has too shallow a stack for this river. That says nothing either way.
    NotTried,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub reply: Reply,
    /// What the solution spent, less any wait for a busy processor.
    pub time: Duration,
    /// Empty unless it was run for its prints.
    pub printed: String,
    /// False if the process ended with this call, so that the next goes to a fresh one.
    pub survived: bool,
}

/// A solution that is ready to be called. An error is a fault of the machine, never of the
/// solution.
#[async_trait(?Send)]
pub trait Runner {
    /// It is async because a browser cannot block while it waits for the reply.
    async fn call(&mut self, river: &River, limit: Duration) -> Result<Call>;

    /// The time limit from now on, if the machine may have slowed down. It is asked after a call
    /// that ran out of time.
    async fn renewed_limit(&mut self) -> Result<Option<Duration>> {
        Ok(None)
    }

    /// The next call goes to a fresh process.
    fn restart(&mut self);

    /// The next calls will be these, unless there is a restart. They may be sent ahead.
    fn foresee(&mut self, _rivers: &[River]) {}

    /// `done` is from 0 to 1.
    fn show_progress(&mut self, _doing: &'static str, _done: f64) {}
}

impl Call {
    /// For a reply that is known without calling the solution.
    pub fn not_made(reply: Reply, survived: bool) -> Self {
        Self {
            reply,
            time: Duration::ZERO,
            printed: String::new(),
            survived,
        }
    }
}

impl Reply {
    /// The true or false that this counts as, if any.
    pub fn answer(&self) -> Option<bool> {
        match self {
            Self::Boolean(answer) => Some(*answer),
            Self::ByTruth { truth, .. } => Some(*truth),
            _ => None,
        }
    }

    /// The compiler's or the runtime's message, if this is one.
    pub fn error(&self) -> Option<&str> {
        match self {
            Self::Error(text) | Self::DoesNotCompile(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_right(&self, river: &River) -> bool {
        self.answer() == Some(river.can_cross())
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::OutOfMemory)
    }
}
