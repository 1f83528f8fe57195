//! A child process under watch: its time, its memory, its output, and its end.
//!
//! It runs under a [`keeper`], which ends it. [`output`] reads what it says, [`usage`] measures
//! what it takes, and [`clock`] decides when that is too long. [`landlock`] holds it to its [`rules`].

mod clock;
pub mod keeper;
#[cfg_attr(not(target_os = "linux"), path = "no_landlock.rs")]
pub mod landlock;
mod output;
mod rules;
pub mod scratch;
mod strays;
mod usage;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use async_trait::async_trait;
use clock::Clock;
use output::{Message, SharedPrinted, Sorter};
pub use rules::{Right, Rule};
use usage::Usage;

use super::interrupt;
use crate::check::{Driver, Event, Heard};

/// Memory is polled, because Node, Go and Java do not start under a limit on address space.
const POLL: Duration = Duration::from_millis(10);

/// Dropping it ends the process and all that it started.
pub struct Process {
    /// In bytes. It has none at first.
    pub memory_limit: u64,
    keeper: Child,
    messages: Receiver<Message>,
    printed: SharedPrinted,
    usage: Usage,
}

impl Process {
    /// Of each stretch of output it keeps the last `kept_bytes`. If the judge is killed, `scratch`
    /// is removed, provided that it came from [`scratch::make`]. With no `rules` it is not confined.
    pub fn start(
        command: &Command,
        rules: &[Rule],
        marker: &str,
        scratch: &Path,
        kept_bytes: usize,
    ) -> Result<Self> {
        // One pipe for both streams keeps prints and messages in order.
        let (reader, writer) = io::pipe()?;
        let keeper = keeper::command_for(command, rules, marker, scratch)?
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()
            .context("cannot start a process")?;

        let (sender, messages) = mpsc::channel();
        let printed = SharedPrinted::default();
        let sorter = Sorter {
            marker: marker.to_owned(),
            kept_bytes,
            messages: sender,
            printed: printed.clone(),
        };
        thread::spawn(move || sorter.read(reader));

        Ok(Self {
            memory_limit: u64::MAX,
            usage: Usage::below(keeper.id()),
            keeper,
            messages,
            printed,
        })
    }

    /// Waits for the next message, or until the process is past one of the limits.
    pub fn wait(&mut self, limit: Duration) -> Result<Heard> {
        let mut clock = Clock::default();
        let started = Instant::now();
        let mut last_look = started;
        let processor_at_start = self.usage.processor_time();
        loop {
            interrupt::check()?;
            let message = self.poll_for_message()?;

            if self.usage.measured_at.elapsed() >= POLL {
                self.usage.measure();
                let processor = self.usage.processor_time() - processor_at_start;
                clock.look(last_look.elapsed(), processor, limit);
                last_look = Instant::now();
            }

            // A limit counts even if a message has come too.
            let event = if self.usage.memory_bytes > self.memory_limit {
                Event::OutOfMemory
            } else if clock.is_over(limit) {
                Event::OutOfTime
            } else if let Some(message) = &message {
                Event::parse(&message.kind, message.text.clone())
            } else {
                continue;
            };
            let output = match message {
                Some(message) => message.printed_before,
                None => self.printed.take(),
            };
            return Ok(Heard {
                event,
                first_printed: output.first(),
                last_printed: output.last(),
                is_cut: output.is_cut,
                time: started.elapsed().min(clock.busy_time(limit)),
            });
        }
    }

    fn poll_for_message(&self) -> Result<Option<Message>> {
        match self.messages.recv_timeout(POLL) {
            Ok(message) => Ok(Some(message)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                bail!("its process was killed from outside: is the machine short of memory?")
            }
        }
    }
}

#[async_trait(?Send)]
impl Driver for Process {
    /// The keeper always reads, so this does not block. If the process has gone, `listen` says so.
    fn send(&mut self, lines: &str) {
        if let Some(input) = &mut self.keeper.stdin {
            let _ = input.write_all(lines.as_bytes());
        }
    }

    async fn listen(&mut self, limit: Duration) -> Result<Heard> {
        self.wait(limit)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(keeper::STOP);
        let _ = self.keeper.wait();
    }
}
