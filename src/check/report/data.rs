//! The parts of a report that are for programs: numbers, and text as the solution gave it.

use serde::{Serialize, Serializer};

use crate::River;
use crate::check::findings::{Findings, Settings};
use crate::check::judge::{Failure, Judgement, Origin, Reply, Verdict};
use crate::puzzle::text::{answer, words};

/// A river that is serialised as the list of its positions.
pub struct Stones(pub River);

impl Serialize for Stones {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.stones().serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct FailingRiver {
    pub stones: Stones,
    /// The whole river, in a form that reads back: `0..36,72`.
    pub text: String,
    pub expected: bool,
    /// One with the fewest jumps, if the frog can cross.
    pub route: Option<Vec<u64>>,
    pub furthest: u64,
    pub origin: Origin,
    /// For kept state: the calls that must come first.
    pub earlier: Vec<Stones>,
    /// For a wrong answer: the nearest river that the solution gets right.
    pub right_on: Option<Stones>,
}

impl FailingRiver {
    pub(super) fn of(failure: &Failure) -> Option<Self> {
        let river = failure.river.as_ref()?;
        let answer = answer::shortest(river);
        Some(Self {
            stones: Stones(river.clone()),
            text: words::ranges(river.stones()),
            expected: answer.is_ok(),
            furthest: answer::furthest(river, &answer),
            route: answer.ok().map(|route| route.positions().to_vec()),
            origin: failure.origin,
            earlier: failure.earlier.iter().cloned().map(Stones).collect(),
            right_on: failure.neighbour.clone().map(Stones),
        })
    }

    /// For a reader who has the report, but not the judge.
    pub fn to_paste(&self) -> String {
        let Stones(river) = &self.stones;
        format!("The whole river, to paste into your own tests:\n{river}")
    }
}

/// What a call returned.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Returned {
    Boolean(bool),
    /// The text of any other value.
    Other(String),
}

impl Returned {
    pub(super) fn of(reply: &Reply) -> Option<Self> {
        match reply {
            Reply::Boolean(answer) => Some(Self::Boolean(*answer)),
            Reply::NotBoolean(text) | Reply::ByTruth { text, .. } => {
                Some(Self::Other(text.clone()))
            }
            Reply::Error(_) | Reply::DoesNotCompile(_) => None,
            Reply::OutOfTime | Reply::OutOfMemory | Reply::NotTried => None,
        }
    }
}

#[derive(Serialize)]
pub struct GuessData {
    /// The mistake's released name, such as `no_memo`.
    pub mistake: &'static str,
    /// Completes "a solution that …".
    pub hint: String,
}

impl GuessData {
    pub(super) fn of(failure: &Failure) -> Option<Self> {
        let guess = failure.guess.as_ref()?;
        Some(Self {
            mistake: guess.name,
            hint: guess.hint.clone(),
        })
    }
}

/// The fields are released, and must stay.
#[derive(Serialize)]
pub struct Times {
    pub limit_seconds: f64,
    /// Of the rivers that the solution got right.
    pub slowest_seconds: Option<f64>,
    pub slowest_stone_count: Option<usize>,
    /// For a slow solution: its times on growing rivers.
    pub growth: Vec<Timing>,
}

/// The fields are released, and must stay.
#[derive(Serialize)]
pub struct Timing {
    pub stone_count: usize,
    pub seconds: f64,
}

impl Times {
    pub(super) fn of(judgement: &Judgement, settings: &Settings) -> Self {
        let mut growth = Vec::new();
        if let Some(failure) = &judgement.failure {
            for &(stone_count, time) in &failure.times {
                growth.push(Timing {
                    stone_count,
                    seconds: time.as_secs_f64(),
                });
            }
        }
        let slowest = judgement.slowest.as_ref();
        Self {
            limit_seconds: settings.time_limit.as_secs_f64(),
            slowest_seconds: slowest.map(|(_, time)| time.as_secs_f64()),
            slowest_stone_count: slowest.map(|(river, _)| river.stones().len()),
            growth,
        }
    }
}

/// A call on one of the user's rivers. The fields are released, and must stay.
#[derive(Serialize)]
pub struct CallData {
    pub river: Stones,
    pub verdict: Verdict,
    pub expected: bool,
    pub got: Option<Returned>,
    pub error: Option<String>,
    pub seconds: f64,
    pub printed: String,
}

pub fn calls(findings: &Findings) -> Vec<CallData> {
    let mut calls = Vec::new();
    for (index, (river, call)) in findings.judgement.calls.iter().enumerate() {
        calls.push(CallData {
            river: Stones(river.clone()),
            verdict: Verdict::of(&call.reply, Some(river)),
            expected: river.can_cross(),
            got: Returned::of(&call.reply),
            error: call.reply.error().map(str::to_owned),
            seconds: call.time.as_secs_f64(),
            printed: printed_by(index, findings).to_owned(),
        });
    }
    calls
}

pub fn printed_by(call_index: usize, findings: &Findings) -> &str {
    findings.prints.get(call_index).map_or("", String::as_str)
}
