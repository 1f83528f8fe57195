//! A child process under watch: its time, its memory, its output, and its end.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::interrupt;

/// Memory is polled, because Node, Go and Java do not start under a limit on address space.
const POLL: Duration = Duration::from_millis(10);
const KEPT_BYTES: usize = 4 << 10;
const LONGEST_LINE: u64 = 32 << 10;

pub enum Event {
    /// A line that started with the marker, less the marker.
    Message(String),
    Exit(ExitStatus),
    OutOfTime,
    OutOfMemory,
}

/// The two ends of all that was printed.
#[derive(Default)]
struct Output {
    first: Vec<u8>,
    last: VecDeque<u8>,
}

/// Dropping it kills the process and its group.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    messages: Receiver<String>,
    output: Arc<Mutex<Output>>,
    system: System,
}

impl Process {
    pub fn start(mut command: Command, marker: &str) -> io::Result<Self> {
        // One pipe for both streams keeps prints and messages in order.
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;

        // On a thread, because a long river blocks until it is read, and it may never be.
        let (input, lines) = mpsc::channel::<String>();
        if let Some(mut stdin) = child.stdin().take() {
            thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        }
        let (sender, messages) = mpsc::sync_channel(16);
        let output = Arc::default();
        let (marker, kept) = (format!("{marker} "), Arc::clone(&output));
        thread::spawn(move || drain(reader, &marker, &sender, &kept));
        Ok(Self { child, input, messages, output, system: System::new() })
    }

    /// If the process has gone, `wait` says so.
    pub fn send(&self, line: String) {
        let _ = self.input.send(line);
    }

    pub fn wait(&mut self, time: Duration, memory_bytes: u64) -> Result<Event> {
        let deadline = Instant::now() + time;
        let mut exit = None;
        loop {
            interrupt::check()?;
            // Once it has exited, allow longer for its last words to come through.
            match self.messages.recv_timeout(if exit.is_some() { 20 * POLL } else { POLL }) {
                Ok(message) => return Ok(Event::Message(message)),
                Err(RecvTimeoutError::Disconnected) if exit.is_none() => thread::sleep(POLL / 10),
                Err(_) => {}
            }
            if let Some(status) = exit {
                return Ok(Event::Exit(status));
            }
            exit = self.child.inner_mut().try_wait()?;
            if exit.is_none() && self.resident_bytes() > memory_bytes {
                return Ok(Event::OutOfMemory);
            }
            if exit.is_none() && Instant::now() > deadline {
                return Ok(Event::OutOfTime);
            }
        }
    }

    pub fn forget_output(&self) {
        *lock(&self.output) = Output::default();
    }

    pub fn first_output(&self) -> String {
        String::from_utf8_lossy(&lock(&self.output).first).into_owned()
    }

    pub fn last_output(&self) -> String {
        String::from_utf8_lossy(lock(&self.output).last.make_contiguous()).into_owned()
    }

    fn resident_bytes(&mut self) -> u64 {
        let id = Pid::from_u32(self.child.id());
        let memory_only = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, memory_only);
        self.system.process(id).map_or(0, sysinfo::Process::memory)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The group, and then the process itself in case it has left the group.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().start_kill();
        let _ = self.child.wait();
    }
}

fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}

fn drain(pipe: impl Read, marker: &str, messages: &SyncSender<String>, output: &Mutex<Output>) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        match line.strip_prefix(marker.as_bytes()) {
            Some(message) => drop(messages.send(String::from_utf8_lossy(message).into_owned())),
            None => lock(output).add(&line),
        }
        line.clear();
    }
}

impl Output {
    fn add(&mut self, bytes: &[u8]) {
        self.first.extend(bytes.iter().take(4 * KEPT_BYTES - self.first.len()));
        self.last.extend(bytes);
        self.last.drain(..self.last.len().saturating_sub(KEPT_BYTES));
    }
}
