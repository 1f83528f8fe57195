//! What the judge asks of the page, and what it hears back. `web/js/runtimes/types.js` has the other side.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::future;
use std::task::Poll;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::check::report::Report;

pub const OUT_OF_TURN: &str = "the page did not do as the judge asked";

#[derive(Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageRequest {
    /// The text of each file by its name, and the compiler's options.
    Build {
        sources: BTreeMap<String, String>,
        options: String,
    },
    /// Only one program runs at a time, so this ends the one before.
    Start { program: usize, kept_bytes: usize },
    /// Gives the program these lines, and waits that long for a message.
    Listen { lines: String, milliseconds: f64 },
    /// Shows the verdict, while the search for a mend goes on.
    Show { report: Box<Report> },
    /// One of the files of a class.
    Read { index: usize },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageReply {
    /// The number that the program goes by.
    Built(usize),
    /// All that the compiler printed.
    Refused(String),
    /// Of a request that has no result.
    Done,
    /// At least one, and as many more as have come.
    Heard(Vec<WorkerMessage>),
    /// Of a file, in base 64.
    Contents(String),
    /// The browser's own, which says nothing against the solution.
    Failure(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WorkerMessage {
    pub kind: String,
    pub text: String,
    pub printed: String,
    pub is_cut: bool,
    pub milliseconds: f64,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Progress {
    pub doing: &'static str,
    /// From 0 to 1, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<f64>,
}

/// Where a check leaves its request, and finds the reply.
#[derive(Default)]
pub struct Mailbox {
    pub request: Cell<Option<PageRequest>>,
    pub reply: Cell<Option<PageReply>>,
    pub progress: Cell<Progress>,
}

impl Mailbox {
    pub async fn ask(&self, request: PageRequest) -> Result<PageReply> {
        self.request.set(Some(request));
        let reply = future::poll_fn(|_| self.reply.take().map_or(Poll::Pending, Poll::Ready));
        match reply.await {
            PageReply::Failure(cause) => bail!(cause),
            reply => Ok(reply),
        }
    }
}
