//! The page as a [`Machine`].

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use async_trait::async_trait;

use super::requests::{Mailbox, OUT_OF_TURN, PageReply, PageRequest, Progress, WorkerMessage};
use super::toolchains::InBrowser;
use crate::check::languages;
use crate::check::source::{Draft, SourceFile};
use crate::check::{Built, Driver, Event, Heard, Machine, Prints, Program, Slowness, Toolchain};

pub struct Browser {
    pub mailbox: Rc<Mailbox>,
    pub runtime: InBrowser,
}

struct ProgramInThePage {
    mailbox: Rc<Mailbox>,
    number: usize,
}

struct DriverInAWorker {
    mailbox: Rc<Mailbox>,
    /// They go with the next request, which also says how long each may take.
    unsent: String,
    /// A request costs far more than a small river, so each brings back all that has come.
    unread: VecDeque<WorkerMessage>,
}

#[async_trait(?Send)]
impl Machine for Browser {
    fn toolchain(&self) -> &Toolchain {
        &self.runtime.toolchain
    }

    async fn build<'a>(
        &'a self,
        draft: &Draft,
        files: &[SourceFile],
    ) -> Result<Built<Box<dyn Program + 'a>>> {
        let mut sources = BTreeMap::new();
        for file in files {
            sources.insert(file.name.clone(), file.text.clone());
        }
        for &(name, text) in self.runtime.driver {
            sources.insert(name.to_owned(), text.to_owned());
        }
        let options = languages::options_in_browser(draft);
        match self
            .mailbox
            .ask(PageRequest::Build { sources, options })
            .await?
        {
            PageReply::Built(number) => {
                let mailbox = Rc::clone(&self.mailbox);
                Ok(Built::Ready(Box::new(ProgramInThePage { mailbox, number })))
            }
            PageReply::Refused(output) => Ok(Built::Refused(output)),
            _ => bail!(OUT_OF_TURN),
        }
    }

    fn neighbour_defining(&self, _: &str) -> Option<String> {
        None
    }

    fn slowness(&self) -> Option<&Slowness> {
        Some(&self.runtime.slowness)
    }

    fn is_pinned(&self) -> bool {
        true
    }

    fn show_progress(&self, doing: &'static str, done: f64) {
        self.mailbox.progress.set(Progress {
            doing,
            done: Some(done),
        });
    }
}

#[async_trait(?Send)]
impl Program for ProgramInThePage {
    async fn start(&self, prints: Prints) -> Result<Box<dyn Driver>> {
        let (program, kept_bytes) = (self.number, prints.kept_bytes());
        self.mailbox
            .ask(PageRequest::Start {
                program,
                kept_bytes,
            })
            .await?;
        let mailbox = Rc::clone(&self.mailbox);
        Ok(Box::new(DriverInAWorker {
            mailbox,
            unsent: String::new(),
            unread: VecDeque::new(),
        }))
    }
}

#[async_trait(?Send)]
impl Driver for DriverInAWorker {
    fn send(&mut self, lines: &str) {
        self.unsent += lines;
    }

    async fn listen(&mut self, limit: Duration) -> Result<Heard> {
        if self.unread.is_empty() {
            let lines = std::mem::take(&mut self.unsent);
            let milliseconds = limit.as_secs_f64() * 1e3;
            if let PageReply::Heard(messages) = self
                .mailbox
                .ask(PageRequest::Listen {
                    lines,
                    milliseconds,
                })
                .await?
            {
                self.unread.extend(messages);
            }
        }
        let message = self.unread.pop_front().context(OUT_OF_TURN)?;
        let elapsed = Duration::try_from_secs_f64(message.milliseconds / 1e3)?;
        Ok(Heard {
            event: if elapsed > limit {
                Event::OutOfTime
            } else {
                Event::parse(&message.kind, message.text)
            },
            first_printed: message.printed.clone(),
            last_printed: message.printed,
            is_cut: message.is_cut,
            // A browser does not tell how much of that was spent waiting for a processor.
            time: elapsed,
        })
    }
}
