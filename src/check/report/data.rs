//! A result for programs, as `--json` prints it. Fields may be added, and none may go.
//!
//! The solution's own text is whole here, and may hold anything.

use serde::{Serialize, Serializer};

use super::cap::CapData;
use super::notes;
use super::repairs::{self, ToldRepair};
use crate::River;
use crate::check::judge::{Call, Judgement, Origin, Reply, Verdict};
use crate::check::slow_lines::SlowLine;
use crate::check::{Findings, Mend, Settings};

#[derive(Default, Serialize)]
pub struct Data {
    /// `None` if the file was not checked, or not fully.
    pub verdict: Option<Verdict>,
    pub function: Option<String>,
    pub rivers_tried: Option<usize>,
    /// The one that it fails.
    pub river: Option<RiverData>,
    pub origin: Option<Origin>,
    /// For kept state: the calls that must come first.
    pub earlier_rivers: Vec<RiverData>,
    pub expected: Option<bool>,
    pub got: Option<Returned>,
    /// For a wrong answer: the nearest river that the solution gets right.
    pub right_on: Option<RiverData>,
    pub cap: Option<CapData>,
    pub mend: Option<Mend>,
    /// The guess's released name, such as `no_memo`.
    pub mistake: Option<&'static str>,
    /// Completes "a solution that …".
    pub hint: Option<String>,
    /// The compiler's or the runtime's message, or why the file was not checked.
    pub error: Option<String>,
    pub times: Option<TimesData>,
    /// For a time limit in Python: the lines that took most of the time, the greatest share first.
    pub slow_lines: Option<Vec<SlowLine>>,
    /// With the one about confinement, which a report for people has apart.
    pub notes: Vec<String>,
    pub repairs: Vec<ToldRepair>,
    /// Every call, if only the user's rivers were run.
    pub calls: Option<Vec<CallData>>,
}

impl Data {
    pub(super) fn of(findings: &Findings, settings: &Settings) -> Self {
        let judgement = &findings.judgement;
        let mut data = Self {
            verdict: judgement.verdict(),
            function: findings.choice.as_ref().map(|choice| choice.name.clone()),
            rivers_tried: Some(judgement.rivers_tried),
            times: Some(TimesData::of(judgement, settings)),
            notes: notes::of(findings),
            repairs: repairs::told(&findings.repairs),
            calls: settings
                .only
                .then(|| judgement.calls.iter().map(CallData::of).collect()),
            ..Self::default()
        };
        data.notes.extend(notes::unconfined(findings));
        let Some(failure) = &judgement.failure else {
            return data;
        };
        data.mend = findings.mend.clone();
        data.got = Returned::of(&failure.reply);
        data.error = failure.reply.error().map(str::to_owned);
        data.slow_lines = Some(findings.slow_lines.clone()).filter(|lines| !lines.is_empty());
        data.cap = failure.cap.map(CapData::of);
        if let Some(guess) = &failure.guess {
            data.mistake = Some(guess.name);
            data.hint = Some(guess.hint.clone());
        }
        if let Some(river) = &failure.river {
            data.river = Some(RiverData(river.clone()));
            data.origin = Some(failure.origin);
            data.earlier_rivers = failure.earlier.iter().cloned().map(RiverData).collect();
            data.expected = Some(river.can_cross());
            data.right_on = failure.neighbour.clone().map(RiverData);
        }
        data
    }
}

/// A river that is serialised as the list of its positions.
pub struct RiverData(pub River);

impl Serialize for RiverData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.stones().serialize(serializer)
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
pub struct TimesData {
    pub limit_seconds: f64,
    /// Of the rivers that the solution got right.
    pub slowest_seconds: Option<f64>,
    pub slowest_stone_count: Option<usize>,
    /// For a slow solution: its times on growing rivers.
    pub growth: Vec<Timing>,
}

#[derive(Serialize)]
pub struct Timing {
    pub stone_count: usize,
    pub seconds: f64,
}

impl TimesData {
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

/// A call on one of the user's rivers.
#[derive(Serialize)]
pub struct CallData {
    pub river: RiverData,
    pub verdict: Verdict,
    pub expected: bool,
    pub got: Option<Returned>,
    pub error: Option<String>,
    pub seconds: f64,
    pub printed: String,
}

impl CallData {
    fn of((river, call): &(River, Call)) -> Self {
        Self {
            river: RiverData(river.clone()),
            verdict: Verdict::of(&call.reply, Some(river)),
            expected: river.can_cross(),
            got: Returned::of(&call.reply),
            error: call.reply.error().map(str::to_owned),
            seconds: call.time.as_secs_f64(),
            printed: call.printed.clone(),
        }
    }
}
