//! One press of "Step through my code", from the text in the editor to the record of its call.

use std::rc::Rc;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::machine::Browser;
use super::requests::Mailbox;
use crate::River;
use crate::check::languages::{self, PYTHON};
use crate::check::steps;

#[derive(Deserialize)]
pub struct StepsJob {
    /// In Python.
    text: String,
    river: String,
}

impl StepsJob {
    /// Gives the `record`, or the `reason` why there is none.
    pub async fn run(self, mailbox: Rc<Mailbox>) -> Value {
        match self.record(mailbox).await {
            Ok(record) => json!({ "record": record }),
            Err(reason) => json!({ "reason": format!("{reason:#}") }),
        }
    }

    async fn record(&self, mailbox: Rc<Mailbox>) -> Result<Value> {
        let river: River = self.river.parse()?;
        let runtime = languages::in_browser(&PYTHON).context("the page cannot run Python")?;
        steps::record(&PYTHON, &self.text, &river, &Browser { mailbox, runtime }).await
    }
}
