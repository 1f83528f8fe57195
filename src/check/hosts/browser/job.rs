//! One press of Check, from the text in the editor to the report.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::requests::Mailbox;
use super::solution::Solution;
use crate::check::Settings;
use crate::check::report::Report;
use crate::puzzle::text::reading::{self, Problem};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    language: String,
    name: String,
    text: String,
    /// The user's own stones, or nothing.
    rivers: String,
    /// The river of the last failure, or nothing.
    failed_before: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum JobResult {
    Report(Box<Report>),
    /// With the user's own stones.
    Problem(Box<Problem>),
}

impl Job {
    pub async fn run(self, mailbox: Rc<Mailbox>) -> JobResult {
        match reading::read_all(&self.rivers) {
            Err(problem) => JobResult::Problem(problem),
            Ok(rivers) => {
                let failed_before = self.failed_before.parse().ok();
                let settings = Settings {
                    rivers,
                    failed_before,
                    shows_own_calls: true,
                    ..Settings::default()
                };
                let solution = Solution {
                    language: &self.language,
                    name: &self.name,
                    text: &self.text,
                };
                JobResult::Report(Box::new(solution.report(settings, mailbox).await))
            }
        }
    }
}
