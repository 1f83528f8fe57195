//! A check's result, in words and as data.
//!
//! [`Findings`] go in, and one [`Report`] comes out. The terminal, JSON, the rows, the sheet of
//! grades and the feedback only lay it out, so they cannot disagree.

mod call_tree;
mod cap;
mod cases;
mod contrast;
mod data;
mod explanation;
mod headline;
mod notes;
mod repairs;
mod sentences;
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod wrong_call;

use serde::Serialize;

pub use cap::CapData;
pub use cases::{Case, Field};
pub use data::{CallData, FailingRiver, GuessData, Returned, Stones, Times, Timing};
pub use headline::Grade;
pub use repairs::ToldRepair;
pub use sentences::Sentence;
pub use summary::{NamedReport, Summary};
pub use wrong_call::ToldWrongCall;

use crate::check::judge::Verdict;
use crate::check::{Findings, Settings};
use crate::puzzle::text::words::printable;

/// All that is told of one file.
#[derive(Default, Serialize)]
pub struct Report {
    /// `None` if the file was not checked, or not fully.
    pub verdict: Option<Verdict>,
    pub grade: Grade,
    /// The few words that a row has for the result.
    pub detail: String,

    // The full report, in the order in which it is read. All of this text is safe to print.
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
    /// What is known of the failure. It ends with the guess, if there is one.
    pub explanation: Vec<String>,
    /// With the solution's own calls around it, for the page to draw.
    pub wrong_call: Option<ToldWrongCall>,
    /// Warnings and remarks, which do not change the verdict.
    pub notes: Vec<String>,
    /// Says that the solution was not confined. That is about the system, and so is none of the notes.
    pub unconfined: Option<String>,
    pub repairs_heading: Option<String>,
    pub repairs: Vec<ToldRepair>,
    /// Says that LeetCode would not take the file without its repairs.
    pub refusal: Option<String>,

    // The same result for programs. The solution's own text is whole here, and may hold anything.
    pub function: Option<String>,
    pub rivers_tried: Option<usize>,
    pub river: Option<FailingRiver>,
    /// What the failing call returned.
    pub got: Option<Returned>,
    /// The compiler's or the runtime's message, or why the file was not checked.
    pub error: Option<String>,
    /// The number of the line that the error points at.
    pub faulty_line: Option<usize>,
    pub cap: Option<CapData>,
    pub guess: Option<GuessData>,
    pub times: Option<Times>,
    /// Every call, if only the user's rivers were run.
    pub calls: Option<Vec<CallData>>,
}

impl Report {
    pub fn new(findings: &Findings, settings: &Settings) -> Self {
        let judgement = &findings.judgement;
        let failure = judgement.failure.as_ref();
        let verdict = judgement.verdict();
        Self {
            verdict,
            grade: Grade::of(judgement),
            detail: headline::detail(findings),

            title: headline::title(verdict),
            toolchain: Some(printable(&findings.toolchain)),
            opening: sentences::opening(findings, settings),
            cases: cases::of(findings, settings),
            own_cases: cases::own(findings, settings),
            tally: sentences::tally(judgement),
            explanation: explanation::of(findings, settings),
            wrong_call: findings.wrong_call.as_ref().map(ToldWrongCall::of),
            notes: notes::of(findings),
            unconfined: notes::unconfined(findings),
            repairs_heading: repairs::heading(&findings.repairs),
            repairs: repairs::told(&findings.repairs),
            refusal: repairs::refusal(&findings.repairs),

            function: findings.choice.as_ref().map(|choice| choice.name.clone()),
            rivers_tried: Some(judgement.rivers_tried),
            river: failure.and_then(FailingRiver::of),
            got: failure.and_then(|failure| Returned::of(&failure.reply)),
            error: failure
                .and_then(|failure| failure.reply.error())
                .map(str::to_owned),
            faulty_line: findings.faulty_line.as_ref().map(|line| line.number),
            cap: failure.and_then(|failure| failure.cap).map(CapData::of),
            guess: failure.and_then(GuessData::of),
            times: Some(Times::of(judgement, settings)),
            calls: settings.only.then(|| data::calls(findings)),
        }
    }

    /// `reason` completes "The reason: …", and has no full stop.
    pub fn not_checked(reason: &str) -> Self {
        Self {
            verdict: None,
            grade: Grade::NotChecked,
            detail: printable(reason),
            title: "Not checked",
            opening: vec![sentences::why_not_checked(reason)],
            error: Some(reason.to_owned()),
            ..Self::default()
        }
    }
}
