//! A check's result, in words and as data.
//!
//! [`Findings`] go in, and one [`Report`] comes out. The terminal, JSON, the rows, the sheet of
//! grades and the feedback only lay it out, so they cannot disagree.

mod cap;
mod cases;
mod contrast;
mod data;
mod explanation;
pub mod full_text;
mod headline;
mod mend;
mod notes;
mod repairs;
mod sentences;
pub mod sheet;
mod slow_lines;
mod summary;
#[cfg(test)]
mod tests;
mod text;

use serde::Serialize;

pub use cases::{Case, Field};
pub use data::{Data, RiverData};
pub use headline::Grade;
pub use mend::ToldMend;
pub use sentences::Sentence;
pub use summary::{SharedGuess, Summary};
pub(super) use text::clipped;

use crate::check::{Findings, Settings};
use crate::puzzle::text::words::{printable, ranges};

/// All that is told of one file.
#[derive(Default, Serialize)]
pub struct Report {
    /// The result for programs. The rest is for people, and is safe to print.
    pub data: Data,
    pub grade: Grade,
    /// The few words that a row has for the result.
    pub detail: String,

    // The full report, in the order in which it is read.
    /// Such as `Wrong answer`.
    pub title: &'static str,
    pub toolchain: Option<String>,
    pub opening: Vec<Sentence>,
    /// The failing call; or every call, if only the user's rivers were run.
    pub cases: Vec<Case>,
    /// The call on each of the user's rivers, if those are shown beside the judge's result.
    pub own_cases: Vec<Case>,
    /// How many of the user's rivers were right, if only those were run.
    pub tally: Option<Sentence>,
    pub mend: Option<ToldMend>,
    /// What is known of the failure. It ends with the guess, if there is one.
    pub explanation: Vec<String>,
    /// Warnings and remarks, which do not change the verdict.
    pub notes: Vec<String>,
    /// Says that the solution was not confined. That is about the system, and so is none of the notes.
    pub unconfined: Option<String>,
    pub repairs_heading: Option<String>,
    pub repairs: Vec<String>,
    /// Says that LeetCode would not take the file without its repairs.
    pub refusal: Option<String>,

    /// The whole failing river, in a form that reads back: `0..36,72`.
    pub river_text: Option<String>,
    /// The number of the line that the error points at.
    pub faulty_line: Option<usize>,
}

impl Report {
    pub fn new(findings: &Findings, settings: &Settings) -> Self {
        let judgement = &findings.judgement;
        let data = Data::of(findings, settings);
        Self {
            grade: Grade::of(judgement),
            detail: headline::detail(findings),

            title: headline::title(data.verdict),
            toolchain: Some(printable(&findings.toolchain)),
            opening: sentences::opening(findings, settings),
            cases: cases::of(findings, settings),
            own_cases: cases::of_calls(&findings.own_calls, findings, settings),
            tally: sentences::tally(judgement),
            mend: findings.mend.as_ref().map(ToldMend::of),
            explanation: explanation::of(findings, settings),
            notes: notes::of(findings),
            unconfined: notes::unconfined(findings),
            repairs_heading: repairs::heading(&findings.repairs),
            repairs: data
                .repairs
                .iter()
                .map(|repair| repair.sentence.clone())
                .collect(),
            refusal: repairs::refusal(&findings.repairs),

            river_text: data
                .river
                .as_ref()
                .map(|RiverData(river)| ranges(river.stones())),
            faulty_line: findings.faulty_line.as_ref().map(|line| line.number),
            data,
        }
    }

    /// `reason` completes "The reason: …", and has no full stop.
    pub fn not_checked(reason: &str) -> Self {
        Self {
            grade: Grade::NotChecked,
            detail: printable(reason),
            title: "Not checked",
            opening: vec![sentences::why_not_checked(reason)],
            data: Data {
                error: Some(reason.to_owned()),
                ..Data::default()
            },
            ..Self::default()
        }
    }
}
