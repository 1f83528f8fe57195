//! Tells each repair that a file needed, and whether LeetCode would take the file without them.

use serde::Serialize;

use super::text;
use crate::check::source::{Repair, RepairKind};
use crate::puzzle::text::words::{counted, printable};

/// Enough for a name or an import, and little enough to leave the sentence easy to read.
const LONGEST_SUBJECT: usize = 60;

const REFUSED: &str = "LeetCode would refuse the file as it stands.";
const NEEDS_PYTHON_2: &str =
    r#"As it stands, the file needs LeetCode's "Python", and not "Python3"."#;
const ALSO_NEEDS_PYTHON_2: &str = r#"It also needs LeetCode's "Python", and not "Python3"."#;

#[derive(Serialize)]
pub struct ToldRepair {
    pub kind: RepairKind,
    pub line: usize,
    pub last_line: usize,
    /// What was done and where, for a list that the report's refusal follows.
    #[serde(skip)]
    pub sentence: String,
    /// The same with its own refusal, if it has one, so that it can stand alone.
    pub message: String,
    pub site_would_refuse: bool,
}

pub fn heading(repairs: &[Repair]) -> Option<String> {
    if repairs.is_empty() {
        return None;
    }
    let count = counted(repairs.len(), "repair");
    Some(format!("A copy of the file was checked, with {count}:"))
}

/// From the top of the file down.
pub fn told(repairs: &[Repair]) -> Vec<ToldRepair> {
    let mut told: Vec<ToldRepair> = repairs.iter().map(tell).collect();
    told.sort_by_key(|repair| repair.line);
    told
}

/// It is said once, however many repairs call for it.
pub fn refusal(repairs: &[Repair]) -> Option<String> {
    let refusals: Vec<&str> = repairs.iter().filter_map(refusal_of).collect();
    if refusals.contains(&REFUSED) && refusals.contains(&NEEDS_PYTHON_2) {
        return Some(format!("{REFUSED} {ALSO_NEEDS_PYTHON_2}"));
    }
    refusals.first().map(|&refusal| refusal.to_owned())
}

fn refusal_of(repair: &Repair) -> Option<&'static str> {
    if !repair.site_would_refuse {
        None
    } else if repair.kind == RepairKind::Python2 {
        Some(NEEDS_PYTHON_2)
    } else {
        Some(REFUSED)
    }
}

fn tell(repair: &Repair) -> ToldRepair {
    let sentence = format!("{}: {}.", place(repair), what_was_done(repair));
    let message = match refusal_of(repair) {
        Some(refusal) => format!("{sentence} {refusal}"),
        None => sentence.clone(),
    };
    ToldRepair {
        kind: repair.kind,
        line: repair.first_line,
        last_line: repair.last_line,
        sentence,
        message,
        site_would_refuse: repair.site_would_refuse,
    }
}

fn place(repair: &Repair) -> String {
    if repair.last_line > repair.first_line {
        format!("Lines {} to {}", repair.first_line, repair.last_line)
    } else {
        format!("Line {}", repair.first_line)
    }
}

fn what_was_done(repair: &Repair) -> String {
    let subject_or = |stand_in: &str| quoted(&repair.subject).unwrap_or(stand_in.to_owned());
    match repair.kind {
        RepairKind::OwnTests => "left out your own tests, which fail here".to_owned(),
        RepairKind::EarlierVersion => format!(
            "left out an earlier version of {}, which is defined again further down",
            subject_or("your solution")
        ),
        RepairKind::PackageLine => format!(
            "left out {}, which places the file in a larger project",
            subject_or("a line")
        ),
        RepairKind::UnneededImport => {
            format!("left out {}, which fails here", subject_or("an import"))
        }
        RepairKind::UnusedCode => format!(
            "left out {}, which your solution does not use, as it needs something that is not here",
            subject_or("some code")
        ),
        RepairKind::Python2 => format!(
            "turned {} from Python 2 into Python 3",
            subject_or("some code")
        ),
        RepairKind::OlderEdition => {
            "built the file in Rust's edition 2021, as edition 2024 refuses this code".to_owned()
        }
        RepairKind::PrivateMethod => format!(
            "made {} public, so that it can be called",
            subject_or("the method")
        ),
        RepairKind::MissingClass => {
            "put your methods in a `class Solution`, as they need a class around them".to_owned()
        }
        RepairKind::Indented => "took away the indent that all these lines have".to_owned(),
        RepairKind::MarkdownFence => "left out the Markdown fence around your code".to_owned(),
        RepairKind::LineNumbers => {
            "left out the line numbers that were pasted with your code".to_owned()
        }
        RepairKind::NoBreakSpaces => {
            "turned no-break spaces, as web pages have, into plain ones".to_owned()
        }
    }
}

/// The user's text as one short line between backticks, or `None` if there is none.
fn quoted(subject: &str) -> Option<String> {
    let words: Vec<&str> = subject.split_whitespace().collect();
    if words.is_empty() {
        return None;
    }
    let line = text::clipped(&words.join(" "), LONGEST_SUBJECT);
    Some(format!("`{}`", printable(&line)))
}
