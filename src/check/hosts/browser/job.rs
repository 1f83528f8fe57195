//! One press of Check, from the text in the editor to the report.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::machine::Browser;
use super::requests::{Mailbox, PageRequest, Progress};
use crate::check::Settings;
use crate::check::languages;
use crate::check::report::Report;
use crate::check::{self, MOST_SOURCE_BYTES, Machine, UsersFile, mend};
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
                let report = self.report(settings, mailbox).await;
                let report =
                    report.unwrap_or_else(|reason| Report::not_checked(&format!("{reason:#}")));
                JobResult::Report(Box::new(report))
            }
        }
    }

    async fn report(&self, settings: Settings, mailbox: Rc<Mailbox>) -> Result<Report> {
        let language = languages::ALL
            .into_iter()
            .find(|language| language.key == self.language);
        let language = language.context("the judge does not know that language")?;
        let runtime = languages::in_browser(language)
            .with_context(|| format!("the page cannot run {}", language.name))?;
        ensure!(
            self.text.len() <= MOST_SOURCE_BYTES,
            "it {}",
            check::TOO_LONG
        );
        let file = UsersFile {
            language,
            name: &self.name,
            text: &self.text,
            is_garbled: self.text.contains(char::REPLACEMENT_CHARACTER),
        };
        check::look_over(&file, &settings)?;

        mailbox.progress.set(Progress {
            doing: runtime.starting,
            done: None,
        });
        let browser = Browser { mailbox, runtime };
        let mut findings = check::check(&file, &browser, &settings).await?;
        let shown_settings = Settings {
            time_limit: browser.runtime.slowness.stretch(settings.time_limit),
            ..settings.clone()
        };
        if mend::is_wanted(&findings, &settings) {
            browser.show_progress(mend::DOING, 0.0);
            let report = Box::new(Report::new(&findings, &shown_settings));
            browser.mailbox.ask(PageRequest::Show { report }).await?;
            mend::look_for(&mut findings, &browser, &settings).await;
        }
        Ok(Report::new(&findings, &shown_settings))
    }
}
