//! Grading a class: the page has its files listed, then each submission graded, and then the rows added up.
//!
//! The page keeps all that is between those steps, so a submission that ends the judge's worker loses no other.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::requests::{Mailbox, OUT_OF_TURN, PageReply, PageRequest};
use super::solution::Solution;
use crate::check::class::{self, EntryKind, ListedEntry, Submission, zips};
use crate::check::report::sheet::{self, SheetRow};
use crate::check::report::{Report, Summary, clipped};
use crate::check::{Settings, languages};
use crate::puzzle::text::words::printable;

/// More of a submission than this would take the page long to draw.
const MOST_SHOWN_LINES: usize = 2_000;
const LONGEST_SHOWN_LINE: usize = 500;

#[derive(Deserialize)]
pub struct ListJob {
    files: Vec<ChosenFile>,
}

#[derive(Deserialize)]
struct ChosenFile {
    /// From what the teacher chose, as in `class/ann/frog.py`.
    path: String,
    /// A folder has none. It is listed, as it may be empty.
    size: Option<u64>,
}

/// A submission as the page keeps it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    name: String,
    file_name: String,
    language: Option<&'static str>,
    /// In base 64.
    contents: String,
    /// Why it cannot be checked, if that is known.
    reason: Option<String>,
}

impl ListJob {
    pub async fn run(self, mailbox: Rc<Mailbox>) -> Value {
        let mut list = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            let names: Vec<String> = file.path.split('/').map(str::to_owned).collect();
            // What the teacher chose is never skipped, but what is in it may be.
            if let Some(folder) = ListedEntry::in_place_of_skipped(&names, 1) {
                list.push(folder);
            } else {
                let kind = kind_of(file, index, &mailbox).await;
                list.push(ListedEntry { names, kind });
            }
        }
        let given = class::tree(&PathBuf::new(), list);
        let listed: Vec<Listed> = class::submissions(given, true)
            .into_iter()
            .map(Listed::of)
            .collect();
        json!(listed)
    }
}

async fn kind_of(file: &ChosenFile, index: usize, mailbox: &Mailbox) -> EntryKind {
    let path = Path::new(&file.path);
    let Some(size) = file.size else {
        return EntryKind::Folder(Vec::new());
    };
    if let Some(kind) = EntryKind::without_reading(path, size) {
        return kind;
    }
    let contents = read(index, mailbox).await;
    EntryKind::from_contents(path, contents.map_err(|error| error.to_string()))
}

async fn read(index: usize, mailbox: &Mailbox) -> Result<Vec<u8>> {
    match mailbox.ask(PageRequest::Read { index }).await? {
        PageReply::Contents(base64) => Ok(BASE64_STANDARD.decode(base64)?),
        _ => bail!(OUT_OF_TURN),
    }
}

impl Listed {
    fn of(submission: Submission) -> Self {
        let file_name = submission.path.file_name().unwrap_or_default();
        Self {
            file_name: file_name.to_string_lossy().into_owned(),
            language: submission.language.map(|language| language.key),
            contents: BASE64_STANDARD.encode(submission.contents.as_deref().unwrap_or_default()),
            reason: submission.contents.err(),
            name: submission.name,
        }
    }
}

/// A [`Listed`] whose contents the page has decoded.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GradeJob {
    name: String,
    file_name: String,
    language: Option<String>,
    text: String,
    /// The page may have one of its own, such as a download that failed.
    reason: Option<String>,
}

impl GradeJob {
    pub async fn run(self, mailbox: Rc<Mailbox>) -> Value {
        let solution = Solution {
            language: self.language.as_deref().unwrap_or_default(),
            name: &self.file_name,
            text: &self.text,
        };
        let report = match &self.reason {
            Some(reason) => Report::not_checked(reason),
            None => solution.report(Settings::default(), mailbox).await,
        };
        let row = SheetRow::new(&self.name, languages::with_key(solution.language), &report);
        json!({ "report": report, "sheetRow": row, "lines": lines_to_show(&self.text) })
    }
}

fn lines_to_show(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        if lines.len() == MOST_SHOWN_LINES {
            lines.push("…".to_owned());
            break;
        }
        lines.push(printable(
            &clipped(line, LONGEST_SHOWN_LINE).replace('\t', "    "),
        ));
    }
    lines
}

#[derive(Deserialize)]
pub struct SumJob {
    rows: Vec<SheetRow>,
}

impl SumJob {
    /// Gives the `summary`, and in base 64 a `zip` of what `--report` writes.
    pub fn run(self) -> Value {
        let zip = zips::pack(&sheet::files(&self.rows));
        let zip = zip.expect("the names differ by their numbers, and it is written to memory");
        json!({ "summary": Summary::of(&self.rows, "submission"), "zip": BASE64_STANDARD.encode(zip) })
    }
}
