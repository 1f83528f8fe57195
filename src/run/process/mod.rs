//! A child process under watch: its time, its memory, its output, and its end.

mod clock;
pub mod keeper;
pub mod scratch;
mod usage;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use anyhow::{Context, Result, bail};
pub use clock::Clock;
use usage::Usage;

use super::interrupt;

/// Memory is polled, because Node, Go and Java do not start under a limit on address space.
const POLL: Duration = Duration::from_millis(10);
/// A crash's cause is at the start of its report, which can run to megabytes.
const FIRST_BYTES: usize = 16 << 10;
const LONGEST_LINE: u64 = 1 << 20;

pub enum Event {
    /// A line that started with the marker: its first word, and the rest.
    Message(String, String),
    OutOfTime,
    OutOfMemory,
}

/// What came, what was printed before it, and how long it took.
pub struct Wait {
    pub event: Event,
    pub output: Output,
    pub clock: Clock,
}

/// The two ends of what was printed.
#[derive(Default)]
pub struct Output {
    first: Vec<u8>,
    last: VecDeque<u8>,
    pub is_cut: bool,
}

/// Dropping it ends the process and all that it started.
pub struct Process {
    keeper: Child,
    messages: Receiver<(String, Output)>,
    output: Arc<Mutex<Output>>,
    usage: Usage,
}

impl Process {
    /// Of each stretch of output it keeps the last `kept_bytes`. `scratch` is removed if the judge is killed.
    pub fn start(
        command: &Command,
        marker: &str,
        scratch: &Path,
        kept_bytes: usize,
    ) -> Result<Self> {
        let mut keeper = Command::new(env::current_exe()?);
        keeper
            .arg(keeper::FLAG)
            .arg(scratch)
            .arg(marker)
            .arg(command.get_program())
            .args(command.get_args());
        keeper.current_dir(command.get_current_dir().unwrap_or(scratch));
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => keeper.env(name, value),
                None => keeper.env_remove(name),
            };
        }
        // Signals from the terminal are for the judge alone, so that the keeper lives to clean up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut keeper, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut keeper,
            /* CREATE_NEW_PROCESS_GROUP */ 0x200,
        );
        // One pipe for both streams keeps prints and messages in order.
        let (reader, writer) = io::pipe()?;
        let keeper = keeper
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()
            .context("cannot start a process")?;

        let (sender, messages) = mpsc::channel();
        let output = Arc::default();
        let (marker, shared) = (format!("{marker} "), Arc::clone(&output));
        thread::spawn(move || drain(reader, &marker, &sender, &shared, kept_bytes));
        Ok(Self {
            usage: Usage::below(keeper.id()),
            keeper,
            messages,
            output,
        })
    }

    /// The keeper always reads, so this does not block. If the process has gone, `wait` says so.
    pub fn send(&mut self, lines: &str) {
        let _ = self
            .keeper
            .stdin
            .as_mut()
            .map(|input| input.write_all(lines.as_bytes()));
    }

    pub fn wait(&mut self, limit: Duration, memory_bytes: u64) -> Result<Wait> {
        let (mut clock, mut looked, before) = (
            Clock::default(),
            Instant::now(),
            self.usage.processor_time(),
        );
        loop {
            interrupt::check()?;
            let message = match self.messages.recv_timeout(POLL) {
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("its process was killed from outside: is the machine short of memory?")
                }
                message => message.ok(),
            };
            if self.usage.measured.elapsed() >= POLL {
                self.usage.measure();
                clock.look(
                    mem::replace(&mut looked, Instant::now()).elapsed(),
                    self.usage.processor_time() - before,
                    limit,
                );
            }
            let event = match &message {
                _ if self.usage.memory_bytes > memory_bytes => Event::OutOfMemory,
                _ if clock.is_over(limit) => Event::OutOfTime,
                Some((text, _)) => {
                    let (kind, rest) = text
                        .trim_end()
                        .split_once(' ')
                        .unwrap_or((text.trim_end(), ""));
                    Event::Message(kind.to_owned(), rest.replace('\u{1e}', "\n"))
                }
                None => continue,
            };
            let output = message.map_or_else(|| take(&self.output), |message| message.1);
            return Ok(Wait {
                event,
                output,
                clock,
            });
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("\n");
        let _ = self.keeper.wait();
    }
}

fn take(output: &Mutex<Output>) -> Output {
    mem::take(&mut output.lock().unwrap_or_else(PoisonError::into_inner))
}

fn drain(
    pipe: impl Read,
    marker: &str,
    messages: &Sender<(String, Output)>,
    output: &Mutex<Output>,
    kept_bytes: usize,
) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while pipe
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .is_ok_and(|length| length > 0)
    {
        match line.strip_prefix(marker.as_bytes()) {
            Some(message) => {
                drop(messages.send((String::from_utf8_lossy(message).into_owned(), take(output))))
            }
            None => output
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .add(&line, kept_bytes),
        }
        line.clear();
    }
}

impl Output {
    fn add(&mut self, bytes: &[u8], kept_bytes: usize) {
        self.first
            .extend(bytes.iter().take(FIRST_BYTES - self.first.len()));
        self.last.extend(bytes);
        self.is_cut |= self.last.len() > kept_bytes;
        self.last
            .drain(..self.last.len().saturating_sub(kept_bytes));
    }

    pub fn first(&self) -> String {
        String::from_utf8_lossy(&self.first).into_owned()
    }

    pub fn last(&self) -> String {
        String::from_utf8_lossy(&Vec::from_iter(self.last.iter().copied())).into_owned()
    }
}
