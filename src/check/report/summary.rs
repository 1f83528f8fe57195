//! What many files' reports add up to.

use std::collections::BTreeMap;

use super::{Grade, Report};
use crate::puzzle::text::words::counted;

pub struct NamedReport<'a> {
    /// What to call the file.
    pub name: String,
    pub report: &'a Report,
}

pub struct Summary {
    /// Such as `3 files: 1 accepted, 2 failed.`
    pub counts: String,
    /// Each guess once, with all the files that it was made for.
    pub guesses: Vec<String>,
    pub has_failures: bool,
}

impl Summary {
    /// `noun` is what to call one of the files.
    pub fn of(files: &[NamedReport], noun: &str) -> Self {
        let mut accepted = 0;
        let mut failed = 0;
        let mut not_checked = 0;
        for file in files {
            match file.report.grade {
                Grade::Right => accepted += 1,
                Grade::Slow | Grade::Wrong => failed += 1,
                Grade::NotChecked => not_checked += 1,
            }
        }
        let all = counted(files.len(), noun);
        let mut counts = format!("{all}: {accepted} accepted, {failed} failed");
        if not_checked > 0 {
            counts += &format!(", {not_checked} not checked");
        }
        Self {
            counts: counts + ".",
            guesses: guesses(files),
            has_failures: failed > 0,
        }
    }
}

fn guesses(files: &[NamedReport]) -> Vec<String> {
    let mut names_by_hint: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in files {
        if let Some(hint) = &file.report.data.hint {
            let names = names_by_hint.entry(hint).or_default();
            names.push(&file.name);
        }
    }
    names_by_hint
        .into_iter()
        .map(|(hint, names)| format!("A guess for {}:\n  it {hint}.", names.join(", ")))
        .collect()
}
