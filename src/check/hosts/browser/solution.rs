//! The way of one file in a browser, from its text to its report.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use super::machine::Browser;
use super::requests::{Mailbox, PageRequest, Progress};
use super::toolchains::USE_THE_COMMAND;
use crate::check::report::Report;
use crate::check::{self, MOST_SOURCE_BYTES, Machine, Settings, UsersFile, languages, mend};

pub struct Solution<'a> {
    /// Its key, such as `cpp`.
    pub language: &'a str,
    pub name: &'a str,
    pub text: &'a str,
}

impl Solution<'_> {
    pub async fn report(&self, settings: Settings, mailbox: Rc<Mailbox>) -> Report {
        let report = self.check(settings, mailbox).await;
        report.unwrap_or_else(|reason| Report::not_checked(&format!("{reason:#}")))
    }

    async fn check(&self, settings: Settings, mailbox: Rc<Mailbox>) -> Result<Report> {
        let language =
            languages::with_key(self.language).context("the judge does not know that language")?;
        let runtime = languages::in_browser(language)
            .with_context(|| format!("the page cannot run {}: {USE_THE_COMMAND}", language.name))?;
        ensure!(
            self.text.len() <= MOST_SOURCE_BYTES,
            "it {}",
            check::TOO_LONG
        );
        let file = UsersFile {
            language,
            name: self.name,
            text: self.text,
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
