//! One running driver: rivers go in, and replies come out. `languages/README.md` has the protocol.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::crash;
use super::entry::{self, Candidate, Choice};
use super::language::{Job, Language, Launch};
use super::process::{Event, Process, Wait};
use crate::River;
use crate::judge::{Call, Reply};

/// On top of the time limit, for a runtime to start and the file to load.
const TIME_TO_START: Duration = Duration::from_secs(8);

/// How many of the last bytes printed in each call are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prints {
    /// They are not even made, so that they cannot slow a right solution down.
    None = 0,
    Last = 4 << 10,
    All = 16 << 20,
}

/// A solution that has been built.
pub struct Program<'a> {
    pub language: &'static Language,
    pub job: Job<'a>,
    pub launch: Launch,
    pub limit: Duration,
}

pub struct Session {
    process: Process,
    memory_bytes: u64,
    source_name: String,
    /// Which function the driver calls, if it offered any.
    pub choice: Option<Choice>,
    /// The rivers that have been sent, and not yet answered.
    sent: VecDeque<River>,
    /// Of the last call.
    pub printed: String,
}

impl Session {
    /// The inner error is what came in place of `ready`.
    pub fn start(
        &Program {
            language,
            job,
            ref launch,
            limit,
        }: &Program,
        prints: Prints,
    ) -> Result<Result<Self, Reply>> {
        let mut command = launch(job.workshop, prints != Prints::None);
        command
            .env("FROG_JUMP_FOLDER", &job.workshop.home)
            .env("FROG_JUMP_FUNCTION", job.wanted.unwrap_or_default());
        command.env(
            "FROG_JUMP_PRINTS",
            if prints == Prints::None { "" } else { "1" },
        );
        let mut session = Self {
            process: job.workshop.start(&mut command, prints as usize)?,
            memory_bytes: (job.memory_mib + language.overhead_mib) << 20,
            source_name: language.source_name(),
            choice: None,
            sent: VecDeque::new(),
            printed: String::new(),
        };
        loop {
            let wait = session
                .process
                .wait(limit + TIME_TO_START, session.memory_bytes)?;
            let Event::Message(kind, text) = &wait.event else {
                return session.failure(&wait).map(Err);
            };
            match (&kind[..], &text[..]) {
                ("ready", _) => return Ok(Ok(session)),
                ("offers", offers) => {
                    let candidates: Vec<_> = offers.lines().filter_map(Candidate::parse).collect();
                    let chosen = entry::choose(&candidates, job.wanted, job.text).ok();
                    session.process.send(
                        &chosen
                            .as_ref()
                            .map_or("none\n".to_owned(), |(index, _)| format!("{index}\n")),
                    );
                    session.choice = chosen.map(|(_, choice)| choice);
                }
                ("absent", _) => return Err(entry::none_found(job.wanted, job.text)),
                ("exit", "0") => bail!(
                    "it ends the program while it loads, before its function can be called: take that part out"
                ),
                _ => return session.failure(&wait).map(Err),
            }
        }
    }

    pub fn send_ahead(&mut self, rivers: &[River]) {
        let line = |river: &River| {
            let positions: String = river
                .stones()
                .iter()
                .map(|position| format!(" {position}"))
                .collect();
            format!("{}{positions}\n", river.stones().len())
        };
        self.process
            .send(&rivers.iter().map(line).collect::<String>());
        self.sent.extend(rivers.iter().cloned());
    }

    /// False if another river has been sent ahead of this one.
    pub fn is_ready_for(&self, river: &River) -> bool {
        self.sent.front().is_none_or(|next| next == river)
    }

    pub fn call(&mut self, river: &River, limit: Duration) -> Result<Call> {
        if self.sent.is_empty() {
            self.send_ahead(std::slice::from_ref(river));
        }
        self.sent.pop_front();
        let started = Instant::now();
        let wait = self.process.wait(limit, self.memory_bytes)?;
        let (kind, text) = match &wait.event {
            Event::Message(kind, text) => (&kind[..], &text[..]),
            _ => ("", ""),
        };
        let answer = text.split_once(' ').filter(|_| kind == "answer");
        let reply = match answer {
            Some((_, result)) => result
                .parse()
                .map_or_else(|_| Reply::NotBoolean(result.to_owned()), Reply::Boolean),
            None => self.failure(&wait)?,
        };
        let elapsed = answer
            .and_then(|(micros, _)| micros.parse().ok())
            .map_or(started.elapsed(), Duration::from_micros);

        // A crash's own words come down the same pipe, and can push the prints out of its end.
        let (first, last) = (wait.output.first(), wait.output.last());
        let before_crash = (kind == "exit")
            .then(|| crash::prints_before(&last).or(crash::prints_before(&first)))
            .flatten();
        let cut = if wait.output.is_cut && before_crash.is_none() {
            "…"
        } else {
            ""
        };
        self.printed = format!(
            "{cut}{}",
            before_crash.unwrap_or(&last).trim_matches(['\r', '\n'])
        );
        Ok(Call {
            reply,
            time: wait.clock.spent(elapsed),
            survived: matches!(kind, "answer" | "error"),
        })
    }

    fn failure(&self, wait: &Wait) -> Result<Reply> {
        Ok(match &wait.event {
            Event::OutOfTime => Reply::OutOfTime,
            Event::OutOfMemory => Reply::OutOfMemory,
            Event::Message(kind, text) => match &kind[..] {
                "syntax" => Reply::DoesNotCompile(text.clone()),
                "memory" => Reply::OutOfMemory,
                "unable" => bail!(text.clone()),
                "exit" => crash::explain(&wait.output.first(), text, &self.source_name),
                _ => Reply::Error(text.clone()),
            },
        })
    }
}
