//! A browser as the place where code runs. This does no I/O: it asks the page to do each step.
//!
//! A worker cannot block, so a check is a future that stops at each [`PageRequest`], and goes on when
//! the page has sent its [`PageReply`]. `web/js/runtimes/checker.js` is the other side.

mod class_jobs;
mod job;
mod machine;
mod requests;
mod solution;
mod steps_job;
pub(crate) mod toolchains;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use class_jobs::{GradeJob, ListJob, SumJob};
use job::Job;
use requests::{Mailbox, PageReply};
use serde::Deserialize;
use serde_json::{Value, json};
use steps_job::StepsJob;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum FromThePage {
    Check(Job),
    Steps(StepsJob),
    List(ListJob),
    Grade(GradeJob),
    Sum(SumJob),
    Reply(PageReply),
}

/// The page's judge has one of these.
#[derive(Default)]
pub struct Conversation {
    mailbox: Rc<Mailbox>,
    check: Option<Pin<Box<dyn Future<Output = Value>>>>,
}

impl Conversation {
    /// Runs the check up to its next request, or to its end.
    pub fn answer(&mut self, message: &[u8]) -> String {
        let turn = match serde_json::from_slice(message) {
            Ok(message) => self.take_turn(message),
            Err(error) => json!({ "failure": error.to_string() }),
        };
        turn.to_string()
    }

    fn start(&mut self, job: impl AsyncFnOnce(Rc<Mailbox>) -> Value + 'static) {
        self.mailbox = Rc::default();
        self.check = Some(Box::pin(job(Rc::clone(&self.mailbox))));
    }

    fn take_turn(&mut self, message: FromThePage) -> Value {
        match message {
            FromThePage::Check(job) => self.start(async |mailbox| json!(job.run(mailbox).await)),
            FromThePage::Steps(job) => self.start(|mailbox| job.run(mailbox)),
            FromThePage::List(job) => self.start(|mailbox| job.run(mailbox)),
            FromThePage::Grade(job) => self.start(|mailbox| job.run(mailbox)),
            FromThePage::Sum(job) => self.start(async |_| job.run()),
            FromThePage::Reply(reply) => self.mailbox.reply.set(Some(reply)),
        }
        let Some(check) = &mut self.check else {
            return json!({ "failure": "no check is under way" });
        };
        // Nothing needs to wake it, as it is polled whenever a reply comes.
        match check.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => {
                json!({ "request": self.mailbox.request.take(), "progress": self.mailbox.progress.get() })
            }
            Poll::Ready(outcome) => {
                self.check = None;
                json!({ "outcome": outcome })
            }
        }
    }
}
