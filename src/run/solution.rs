//! A built solution as the judge sees it. One process takes rivers until it dies, as starting costs far more than a river.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use super::blame;
use super::session::{Prints, Program, Session};
use crate::River;
use crate::judge::{Call, Reply, Runner};

pub struct Solution<'a> {
    program: &'a Program<'a>,
    prints: Prints,
    session: Option<Session>,
    foreseen: Vec<River>,
    progress: &'a dyn Fn(&'static str, f64),
    /// Of the last call.
    pub printed: String,
}

impl<'a> Solution<'a> {
    pub fn new(
        program: &'a Program<'a>,
        prints: Prints,
        session: Option<Session>,
        progress: &'a dyn Fn(&'static str, f64),
    ) -> Self {
        Self {
            program,
            prints,
            session,
            foreseen: Vec::new(),
            progress,
            printed: String::new(),
        }
    }

    fn start(&self) -> Result<Result<Session, Reply>> {
        let started = Session::start(self.program, self.prints)?;
        if started.is_err() {
            blame::the_machine(self.program.language, &self.program.job, self.program.limit)?;
        }
        Ok(started)
    }
}

#[async_trait(?Send)]
impl Runner for Solution<'_> {
    async fn call(&mut self, river: &River, limit: Duration) -> Result<Call> {
        let mut session = match self
            .session
            .take()
            .filter(|session| session.is_ready_for(river))
        {
            Some(session) => session,
            None => match self.start()? {
                Ok(session) => session,
                Err(reply) => {
                    return Ok(Call {
                        reply,
                        time: Duration::ZERO,
                        survived: false,
                    });
                }
            },
        };
        let foreseen = std::mem::take(&mut self.foreseen);
        if foreseen.first() == Some(river) {
            session.send_ahead(&foreseen);
        }
        let call = session.call(river, limit)?;
        self.printed = std::mem::take(&mut session.printed);
        self.session = call.survived.then_some(session);
        Ok(call)
    }

    fn restart(&mut self) {
        self.session = None;
    }

    fn foresee(&mut self, rivers: &[River]) {
        self.foreseen = rivers.to_vec();
    }

    fn show_progress(&mut self, doing: &'static str, done: f64) {
        (self.progress)(doing, done);
    }
}
