//! A host with no toolchain and no clock. Functions say what a text does when it is built and run.

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use crate::check::judge::Reply;
use crate::check::languages::PYTHON;
use crate::check::report::Report;
use crate::check::source::{Draft, SourceFile};
use crate::check::{
    Built, Driver, Event, Heard, Machine, Prints, Program, Settings, Slowness, Toolchain,
    UsersFile, check,
};

/// What any text takes for any river, unless a test says otherwise.
pub const USUAL_TIME: Duration = Duration::from_millis(1);

/// All that builds on it answers rightly.
pub struct StandIn {
    pub toolchain: Toolchain,
    /// What the compiler says against a text.
    pub complaint: fn(&str) -> Option<&'static str>,
    /// What a text takes for a river of so many stones, or with none to load.
    pub time: fn(&str, usize) -> Duration,
    pub slowness: Option<Slowness>,
    pub builds: Cell<usize>,
}

impl Default for StandIn {
    fn default() -> Self {
        let label = "a stand-in".to_owned();
        Self {
            toolchain: Toolchain::new(label, Some((3, 14)), "get another", "add it"),
            complaint: |_| None,
            time: |_, _| USUAL_TIME,
            slowness: None,
            builds: Cell::new(0),
        }
    }
}

impl StandIn {
    pub fn check(&self, python: &str) -> Result<Report> {
        let file = UsersFile {
            language: &PYTHON,
            name: "frog.py",
            text: python,
            is_garbled: false,
        };
        let settings = Settings::default();
        let findings = pollster::block_on(check(&file, self, &settings))?;
        Ok(Report::new(&findings, &settings))
    }
}

#[async_trait(?Send)]
impl Machine for StandIn {
    fn toolchain(&self) -> &Toolchain {
        &self.toolchain
    }

    async fn build<'a>(
        &'a self,
        draft: &Draft,
        _: &[SourceFile],
    ) -> Result<Built<Box<dyn Program + 'a>>> {
        self.builds.set(self.builds.get() + 1);
        if let Some(complaint) = (self.complaint)(&draft.text) {
            return Ok(Built::Refused(complaint.to_owned()));
        }
        let program = Box::new(RightProgram {
            text: draft.text.clone(),
            time: self.time,
            waiting: VecDeque::new(),
        });
        Ok(Built::Ready(program))
    }

    fn neighbour_defining(&self, _: &str) -> Option<String> {
        None
    }

    fn slowness(&self) -> Option<&Slowness> {
        self.slowness.as_ref()
    }

    fn show_progress(&self, _: &'static str, _: f64) {}
}

#[derive(Clone)]
struct RightProgram {
    text: String,
    time: fn(&str, usize) -> Duration,
    /// The rivers that it has been sent.
    waiting: VecDeque<Vec<u64>>,
}

#[async_trait(?Send)]
impl Program for RightProgram {
    async fn start(&self, _: Prints) -> Result<Box<dyn Driver>> {
        Ok(Box::new(self.clone()))
    }
}

#[async_trait(?Send)]
impl Driver for RightProgram {
    fn send(&mut self, lines: &str) {
        for line in lines.lines() {
            let positions = line.split(' ').skip(1).map(|word| word.parse().unwrap());
            self.waiting.push_back(positions.collect());
        }
    }

    async fn listen(&mut self, limit: Duration) -> Result<Heard> {
        let stones = self.waiting.pop_front().unwrap_or_default();
        let time = (self.time)(&self.text, stones.len());
        let event = if time > limit {
            Event::OutOfTime
        } else if stones.is_empty() {
            Event::Ready
        } else {
            Event::Returned(Reply::Boolean(crate::can_cross(&stones)?), time)
        };
        Ok(Heard {
            event,
            first_printed: String::new(),
            last_printed: String::new(),
            is_cut: false,
            time,
        })
    }
}
