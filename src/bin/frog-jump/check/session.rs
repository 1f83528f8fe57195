//! One running driver: rivers go in, and replies come out.

use std::fmt::Write;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use frog_jump::River;

use super::crash;
use super::process::{Event, Process};
use super::program::{Program, no_function};
use super::verdict::Reply;

/// On top of the time limit, for a runtime to start and the file to load.
const TIME_TO_START: Duration = Duration::from_secs(5);

pub struct Session<'a> {
    program: &'a Program,
    process: Process,
    /// Which function the driver calls, if it had a choice.
    pub choice: Option<String>,
    /// The rivers that this process has been given.
    pub history: Vec<River>,
    /// How long the last reply took.
    pub took: Duration,
    pub is_alive: bool,
}

impl<'a> Session<'a> {
    /// The inner error is what came in place of `ready`.
    pub fn start(program: &'a Program, with_prints: bool) -> Result<Result<Self, Reply>> {
        let process = program.start(with_prints)?;
        let mut session = Self {
            program,
            process,
            choice: None,
            history: Vec::new(),
            took: Duration::ZERO,
            is_alive: true,
        };
        Ok(match session.next_reply(program.limits.time + TIME_TO_START)? {
            None => Ok(session),
            Some(failure) => Err(failure),
        })
    }

    pub fn ask(&mut self, river: &River, time: Duration) -> Result<Reply> {
        let mut line = river.stones().len().to_string();
        river.stones().iter().try_for_each(|position| write!(line, " {position}"))?;
        self.history.push(river.clone());
        self.process.forget_output();
        let started = Instant::now();
        self.process.send(line + "\n");
        let reply = self.next_reply(time)?;
        self.took = started.elapsed();
        Ok(reply.unwrap_or_else(|| Reply::Error("The solution started the judge's driver again.".to_owned())))
    }

    /// The end of what it has printed since it was last asked.
    pub fn prints(&self) -> String {
        let (start, output) = (self.process.first_output(), self.process.last_output());
        // A crash's own words come down the same pipe, and can push the prints out of its end.
        let before_crash = crash::prints_before(&output).or(crash::prints_before(&start));
        before_crash.filter(|_| !self.is_alive).unwrap_or(&output).to_owned()
    }

    /// `None` for `ready`.
    fn next_reply(&mut self, time: Duration) -> Result<Option<Reply>> {
        let event = self.process.wait(time, self.program.memory_bytes())?;
        self.is_alive = matches!(event, Event::Message(_));
        let message = match event {
            Event::Message(message) => message.replace('\u{1e}', "\n"),
            Event::OutOfTime => return Ok(Some(Reply::OutOfTime)),
            Event::OutOfMemory => return Ok(Some(Reply::OutOfMemory)),
            Event::Exit(status) => return Ok(Some(self.last_words(status))),
        };
        let (kind, text) = message.split_once(' ').unwrap_or((&message, ""));
        let text = text.trim_end().to_owned();
        Ok(Some(match kind {
            "ready" => {
                self.choice = Some(text).filter(|choice| !choice.is_empty());
                return Ok(None);
            }
            "answer" => text.parse().map_or(Reply::NotBoolean(text), Reply::Boolean),
            "syntax" => Reply::DoesNotCompile(text),
            "memory" => Reply::OutOfMemory,
            "absent" => return Err(no_function()),
            "unable" => bail!(text),
            _ => Reply::Error(text),
        }))
    }

    fn last_words(&self, status: ExitStatus) -> Reply {
        crash::explain(&self.process.first_output(), status, &self.program.language.source_name())
    }
}
