//! A result at a glance: its title, its grade, and the few words of its row.

use serde::{Deserialize, Serialize};

use super::{notes, text};
use crate::check::judge::{Failure, Judgement, Verdict};
use crate::check::{Findings, Remark};
use crate::puzzle::text::words::counted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Right,
    /// Right on all the small rivers, but out of time or memory on a large one.
    Slow,
    Wrong,
    #[default]
    NotChecked,
}

impl Grade {
    pub(super) fn of(judgement: &Judgement) -> Self {
        match judgement.verdict() {
            None => Self::NotChecked,
            Some(Verdict::Accepted) => Self::Right,
            Some(verdict) if verdict.is_limit() && judgement.is_right_on_small_rivers => Self::Slow,
            Some(_) => Self::Wrong,
        }
    }

    /// As the sheet of grades has it. These are released, and must not change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Slow => "slow",
            Self::Wrong => "wrong",
            Self::NotChecked => "not checked",
        }
    }
}

pub fn title(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        None => "Not fully checked",
        Some(Verdict::Accepted) => "Accepted",
        Some(Verdict::WrongAnswer) => "Wrong answer",
        Some(Verdict::RuntimeError) => "Runtime error",
        Some(Verdict::TimeLimit) => "Time limit",
        Some(Verdict::MemoryLimit) => "Memory limit",
        Some(Verdict::CompileError) => "Compile error",
        Some(Verdict::KeptState) => "Kept state",
    }
}

/// Such as `no failure in 5,253 rivers, with 2 repairs`.
pub fn detail(findings: &Findings) -> String {
    let judgement = &findings.judgement;
    let mut detail = match &judgement.failure {
        Some(failure) => where_it_fails(failure, findings),
        None => format!("no failure in {}", counted(judgement.rivers_tried, "river")),
    };
    if judgement.verdict().is_none() {
        detail += &format!(", and {} not tried", judgement.not_tried.len());
    }
    let blames_prints = |remark: &Remark| matches!(remark, Remark::PrintsAreTheCause { .. });
    if findings.remarks.iter().any(blames_prints) {
        detail += ", because of its prints";
    }

    let mut extras = Vec::new();
    if judgement.failure.is_none() && !notes::of(findings).is_empty() {
        extras.push("a warning".to_owned());
    }
    if !findings.repairs.is_empty() {
        extras.push(counted(findings.repairs.len(), "repair"));
    }
    if !extras.is_empty() {
        detail += &format!(", with {}", extras.join(" and "));
    }
    detail
}

fn where_it_fails(failure: &Failure, findings: &Findings) -> String {
    let Some(river) = &failure.river else {
        return match &findings.faulty_line {
            Some(line) => format!("line {}", line.number),
            None => "before any call".to_owned(),
        };
    };
    if failure.earlier.is_empty() {
        text::river(river)
    } else {
        format!("{} after an earlier call", text::river(river))
    }
}
