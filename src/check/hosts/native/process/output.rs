//! What comes out of a process: messages for the judge, and prints between them.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A crash's cause is at the start of its report, which can run to megabytes.
const FIRST_BYTES: usize = 16 << 10;
/// A longer line is read in pieces, so that endless printing cannot fill our memory.
const LONGEST_LINE: u64 = 1 << 20;
/// A message is one line, so a driver writes this in place of a line break.
const LINE_BREAK: char = '\u{1e}';

/// The two ends of what was printed.
#[derive(Default)]
pub struct Printed {
    first: Vec<u8>,
    last: VecDeque<u8>,
    /// Whether more was printed than [`Printed::last`] holds.
    pub is_cut: bool,
}

impl Printed {
    fn add(&mut self, bytes: &[u8], kept_bytes: usize) {
        let room = FIRST_BYTES - self.first.len();
        self.first.extend(bytes.iter().take(room));

        self.last.extend(bytes);
        if self.last.len() > kept_bytes {
            let excess = self.last.len() - kept_bytes;
            self.last.drain(..excess);
            self.is_cut = true;
        }
    }

    pub fn first(&self) -> String {
        as_text(&self.first)
    }

    pub fn last(&self) -> String {
        let bytes: Vec<u8> = self.last.iter().copied().collect();
        as_text(&bytes)
    }
}

/// With the same line ends on every system.
fn as_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// What has been printed since the last message. One thread adds to it, and another may take it.
#[derive(Clone, Default)]
pub struct SharedPrinted(Arc<Mutex<Printed>>);

impl SharedPrinted {
    /// Leaves it empty.
    pub fn take(&self) -> Printed {
        std::mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Printed> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A line that started with the marker.
pub struct Message {
    /// Its first word, such as `answer` or `exit`.
    pub kind: String,
    pub text: String,
    pub printed_before: Printed,
}

impl Message {
    fn parse(line: &[u8], printed_before: Printed) -> Self {
        let line = String::from_utf8_lossy(line);
        let line = line.trim_end();
        let (kind, text) = line.split_once(' ').unwrap_or((line, ""));
        Self {
            kind: kind.to_owned(),
            text: text.replace(LINE_BREAK, "\n"),
            printed_before,
        }
    }
}

/// Sorts the lines of a process into messages and prints.
pub struct Sorter {
    pub marker: String,
    /// How many of the last bytes before each message are kept.
    pub kept_bytes: usize,
    pub messages: Sender<Message>,
    pub printed: SharedPrinted,
}

impl Sorter {
    /// Returns when the pipe closes.
    pub fn read(&self, pipe: impl Read) {
        let prefix = format!("{} ", self.marker);
        let mut pipe = BufReader::new(pipe);
        let mut line = Vec::new();
        loop {
            line.clear();
            let mut piece = pipe.by_ref().take(LONGEST_LINE);
            let length = piece.read_until(b'\n', &mut line).unwrap_or(0);
            if length == 0 {
                return;
            }
            if let Some(rest) = line.strip_prefix(prefix.as_bytes()) {
                let message = Message::parse(rest, self.printed.take());
                let _ = self.messages.send(message);
            } else {
                self.printed.lock().add(&line, self.kept_bytes);
            }
        }
    }
}
