//! A loaded solution as the judge sees it. One session takes rivers until it dies, as starting costs far more than a river.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use super::machine::{Prints, Program};
use super::session::{DriverSession, Loading, NotLoaded};
use super::{Context, listing};
use crate::River;
use crate::check::judge::{Call, Reply, Runner};
use crate::check::source::Draft;

pub struct Caller<'a> {
    draft: &'a Draft,
    program: &'a dyn Program,
    prints: Prints,
    context: Context<'a>,
    session: Option<DriverSession>,
    shows_progress: bool,
    foreseen: Vec<River>,
    /// So many stones were too many for the stack. Finding that out again could cost seconds.
    too_many_stones: usize,
}

impl<'a> Caller<'a> {
    pub fn new(
        draft: &'a Draft,
        program: &'a dyn Program,
        prints: Prints,
        context: Context<'a>,
    ) -> Self {
        Self {
            draft,
            program,
            prints,
            context,
            session: None,
            shows_progress: true,
            foreseen: Vec::new(),
            too_many_stones: usize::MAX,
        }
    }

    pub fn starting_with(self, session: DriverSession) -> Self {
        Self {
            session: Some(session),
            ..self
        }
    }

    /// For a judgement that is only one step of a longer task.
    pub fn without_progress(self) -> Self {
        Self {
            shows_progress: false,
            ..self
        }
    }

    async fn session_for(&mut self, river: &River) -> Result<Loading<DriverSession>> {
        match self
            .session
            .take()
            .filter(|session| session.is_ready_for(river))
        {
            Some(session) => Ok(Ok(session)),
            None => DriverSession::start(self.draft, self.program, self.prints, self.context).await,
        }
    }

    /// For a file that loaded before, and does not now.
    async fn failed_start(&self, why: NotLoaded) -> Result<Call> {
        listing::load(self.draft.language, self.context).await?;
        let reply = match why {
            NotLoaded::Fails(reply) => reply,
            _ => Reply::Error("It did not load a second time.".to_owned()),
        };
        Ok(Call::not_made(reply, false))
    }
}

#[async_trait(?Send)]
impl Runner for Caller<'_> {
    async fn call(&mut self, river: &River, limit: Duration) -> Result<Call> {
        if river.stones().len() >= self.too_many_stones {
            return Ok(Call::not_made(Reply::NotTried, self.session.is_some()));
        }
        let mut session = match self.session_for(river).await? {
            Ok(session) => session,
            Err(why) => return self.failed_start(why).await,
        };
        if self.foreseen.first() == Some(river) {
            session.send_ahead(&self.foreseen);
        }
        self.foreseen.clear();

        let call = session.call(river, limit).await?;
        if call.reply == Reply::NotTried {
            self.too_many_stones = river.stones().len();
        }
        if call.survived {
            self.session = Some(session);
        }
        Ok(call)
    }

    async fn renewed_limit(&mut self) -> Result<Option<Duration>> {
        let Some(slowness) = self.context.machine.slowness() else {
            return Ok(None);
        };
        // A browser runs one program at a time.
        self.session = None;
        slowness.measure(self.draft.language, self.context).await?;
        Ok(Some(self.context.time_limit()))
    }

    fn restart(&mut self) {
        self.session = None;
    }

    fn foresee(&mut self, rivers: &[River]) {
        self.foreseen = rivers.to_vec();
        self.foreseen
            .retain(|river| river.stones().len() < self.too_many_stones);
    }

    fn show_progress(&mut self, doing: &'static str, done: f64) {
        if self.shows_progress {
            self.context.machine.show_progress(doing, done);
        }
    }
}
