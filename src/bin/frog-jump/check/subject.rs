//! The solution under test, and a record of all that it has replied.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use frog_jump::River;

use super::program::Program;
use super::session::Session;
use super::verdict::{Reply, Verdict};

pub struct Subject<'a> {
    pub program: &'a Program,
    /// Starting costs far more than a small river, so one process takes them until it dies.
    session: Option<Session<'a>>,
    /// The latest reply to each river.
    pub replies: HashMap<River, Reply>,
}

impl<'a> Subject<'a> {
    pub fn new(program: &'a Program, session: Session<'a>) -> Self {
        Self { program, session: Some(session), replies: HashMap::new() }
    }

    pub fn ask(&mut self, river: &River) -> Result<Reply> {
        self.ask_within(river, self.program.limits.time)
    }

    pub fn ask_within(&mut self, river: &River, time: Duration) -> Result<Reply> {
        self.session.take_if(|session| !session.is_alive);
        let session = match &mut self.session {
            Some(session) => session,
            None => match Session::start(self.program, false)? {
                Ok(session) => self.session.insert(session),
                Err(reply) => return Ok(reply),
            },
        };
        let reply = session.ask(river, time)?;
        self.replies.insert(river.clone(), reply.clone());
        Ok(reply)
    }

    /// The next river goes to a fresh process.
    pub fn restart(&mut self) -> &mut Self {
        self.session = None;
        self
    }

    /// The reply to `river` from a fresh process that is first given `earlier`.
    pub fn ask_after(&mut self, earlier: &[River], river: &River) -> Result<Reply> {
        self.restart();
        for river in earlier {
            self.ask(river)?;
        }
        self.ask(river)
    }

    /// Whether it gets `verdict` on this river in a fresh process. A right answer is taken from any.
    pub fn gets(&mut self, verdict: Verdict, river: &River) -> Result<bool> {
        let reply = match self.replies.get(river) {
            Some(reply) => reply.clone(),
            None => self.ask(river)?,
        };
        Ok(reply.verdict(Some(river)) == verdict
            && self.ask_after(&[], river)?.verdict(Some(river)) == verdict)
    }

    /// The rivers that came before the last in the same process.
    pub fn earlier(&self) -> Vec<River> {
        self.session
            .iter()
            .flat_map(|session| session.history.split_last())
            .flat_map(|(_, earlier)| earlier.to_vec())
            .collect()
    }

    pub fn took(&self) -> Duration {
        self.session.as_ref().map_or(Duration::ZERO, |session| session.took)
    }
}
