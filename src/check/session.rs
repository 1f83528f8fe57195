//! One running driver: rivers go in, and replies come out. `src/check/languages/README.md` has the protocol.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, bail};

use super::Event;
use super::machine::{Driver, Heard, Prints, Program};
use super::{Context, crash};
use crate::River;
use crate::check::judge::{Call, Reply};
use crate::check::source::entry::{self, Candidate};
use crate::check::source::{Choice, Draft};

/// On top of the time limit, for a runtime to start and the file to load.
const TIME_TO_START: Duration = Duration::from_secs(8);

/// A browser's stack is shallow, but on so few stones only endless recursion gets to the end of it.
const MOST_STONES_FOR_ANY_STACK: usize = 64;

pub struct DriverSession {
    driver: Box<dyn Driver>,
    source_name: String,
    /// Which function the driver calls, if it offered any.
    pub choice: Option<Choice>,
    /// For a batch, the number of the variant that is to be called. Otherwise 0.
    pub variant: usize,
    /// The rivers that have been sent, and not yet answered.
    sent: VecDeque<River>,
}

/// A solution that is ready for rivers, or why it is not.
pub type Loading<T> = Result<T, NotLoaded>;

pub enum NotLoaded {
    /// All that the compiler printed.
    DoesNotBuild(String),
    Fails(Reply),
    /// The file ended the program, with no error.
    Exits,
    /// With the function that was meant, if there is one that cannot be called.
    HasNoFunction(Option<Choice>),
}

impl DriverSession {
    pub async fn start(
        draft: &Draft,
        program: &dyn Program,
        prints: Prints,
        context: Context<'_>,
    ) -> Result<Loading<Self>> {
        let mut session = Self {
            driver: program.start(prints).await?,
            source_name: draft.language.source_name(),
            choice: None,
            variant: 0,
            sent: VecDeque::new(),
        };
        let limit = context.time_limit() + context.stretch(TIME_TO_START);
        loop {
            let heard = session.driver.listen(limit).await?;
            match &heard.event {
                Event::Ready => return Ok(Ok(session)),
                Event::Offers(offers) => session.choose(offers, draft.wanted.as_deref()),
                Event::Absent => return Ok(Err(NotLoaded::HasNoFunction(None))),
                Event::Exit(status) if status == "0" => return Ok(Err(NotLoaded::Exits)),
                _ => return Ok(Err(NotLoaded::Fails(session.failure(&heard)?))),
            }
        }
    }

    fn choose(&mut self, offers: &str, wanted: Option<&str>) {
        let candidates: Vec<Candidate> = offers.lines().filter_map(Candidate::parse).collect();
        match entry::choose(&candidates, wanted) {
            Some(chosen) => {
                self.driver.send(&format!("{}\n", chosen.index));
                self.choice = Some(chosen.choice);
            }
            None => self.driver.send("none\n"),
        }
    }

    pub fn send_ahead(&mut self, rivers: &[River]) {
        let lines: String = rivers
            .iter()
            .map(|river| as_line(river, self.variant))
            .collect();
        self.driver.send(&lines);
        self.sent.extend(rivers.iter().cloned());
    }

    /// False if another river has been sent ahead of this one.
    pub fn is_ready_for(&self, river: &River) -> bool {
        self.sent.front().is_none_or(|next| next == river)
    }

    pub async fn call(&mut self, river: &River, limit: Duration) -> Result<Call> {
        if self.sent.is_empty() {
            self.send_ahead(std::slice::from_ref(river));
        }
        self.sent.pop_front();
        let heard = self.driver.listen(limit).await?;

        let is_long = river.stones().len() > MOST_STONES_FOR_ANY_STACK;
        let (reply, time) = match &heard.event {
            Event::Returned(reply, time) => (reply.clone(), heard.time.min(*time)),
            Event::TooDeep(_) if is_long => (Reply::NotTried, heard.time),
            _ => (self.failure(&heard)?, heard.time),
        };
        Ok(Call {
            reply,
            time,
            printed: printed(&heard),
            survived: matches!(heard.event, Event::Returned(..) | Event::Error(_)),
        })
    }

    /// Calls the solution while the driver records its `steps`, or its `profile`. Only Python's can.
    pub async fn record(
        &mut self,
        what: &str,
        river: &River,
        limit: Duration,
    ) -> Result<Option<String>> {
        self.driver
            .send(&format!("{what} {}", as_line(river, self.variant)));
        let heard = self.driver.listen(limit).await?;
        Ok(match heard.event {
            Event::Record(json) => Some(json),
            _ => None,
        })
    }

    fn failure(&self, heard: &Heard) -> Result<Reply> {
        Ok(match &heard.event {
            Event::OutOfTime => Reply::OutOfTime,
            Event::OutOfMemory => Reply::OutOfMemory,
            Event::SyntaxError(error) => Reply::DoesNotCompile(error.clone()),
            Event::Error(error) | Event::TooDeep(error) => Reply::Error(error.clone()),
            Event::Exit(status) => crash::explain(&heard.first_printed, status, &self.source_name),
            Event::Unable(reason) => bail!(reason.clone()),
            _ => bail!("the code that calls it answered out of turn"),
        })
    }
}

fn as_line(river: &River, variant: usize) -> String {
    let mut line = format!("{} {variant}", river.stones().len());
    for position in &river.stones()[1..] {
        line += " ";
        line += &position.to_string();
    }
    line + "\n"
}

fn printed(heard: &Heard) -> String {
    let trimmed = |text: &str| text.trim_matches(['\r', '\n']).to_owned();
    // A crash's own words come down the same pipe, and can push the prints out of its end.
    if matches!(heard.event, Event::Exit(_)) {
        for output in [&heard.last_printed, &heard.first_printed] {
            if let Some(before_crash) = crash::prints_before(output) {
                return trimmed(before_crash);
            }
        }
    }
    let cut_mark = if heard.is_cut { "…" } else { "" };
    format!("{cut_mark}{}", trimmed(&heard.last_printed))
}
