//! What a driver says, or what becomes of it. `src/check/languages/README.md` has the protocol.

use std::time::Duration;

use super::judge::Reply;

pub enum Event {
    /// The functions that the file defines, a line each.
    Offers(String),
    Ready,
    /// There is no function to call.
    Absent,
    /// What the solution returned, and how long the driver says that took.
    Returned(Reply, Duration),
    /// What the driver was asked to record of a call, as JSON.
    Record(String),
    Error(String),
    SyntaxError(String),
    /// The error with which a browser's stack ended.
    TooDeep(String),
    /// Why the file cannot be checked here.
    Unable(String),
    /// An exit code, or the system's words for a signal.
    Exit(String),
    OutOfTime,
    OutOfMemory,
}

impl Event {
    /// After a message of any other kind, a worker drops the rivers that were sent ahead.
    pub const SURVIVED_KINDS: [&str; 6] = ["offers", "ready", "answer", "truth", "record", "error"];

    /// From the two parts of a message.
    pub fn parse(kind: &str, text: String) -> Self {
        match kind {
            "offers" => Self::Offers(text),
            "ready" => Self::Ready,
            "absent" => Self::Absent,
            "answer" | "truth" => returned(kind, &text).unwrap_or(Self::Error(text)),
            "record" => Self::Record(text),
            "syntax" => Self::SyntaxError(text),
            "deep" => Self::TooDeep(text),
            "unable" => Self::Unable(text),
            "exit" => Self::Exit(text),
            "late" => Self::OutOfTime,
            "memory" => Self::OutOfMemory,
            _ => Self::Error(text),
        }
    }
}

fn returned(kind: &str, text: &str) -> Option<Event> {
    let (microseconds, result) = text.split_once(' ')?;
    let reply = if kind == "truth" {
        let (truth, text) = result.split_once(' ').unwrap_or((result, ""));
        Reply::ByTruth {
            text: text.to_owned(),
            truth: truth == "true",
        }
    } else {
        match result.parse() {
            Ok(boolean) => Reply::Boolean(boolean),
            Err(_) => Reply::NotBoolean(result.to_owned()),
        }
    };
    let time = Duration::from_micros(microseconds.parse().ok()?);
    Some(Event::Returned(reply, time))
}
