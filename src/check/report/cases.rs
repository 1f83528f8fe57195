//! A call as labelled fields: the stones, the answer expected, the solution's own, and so on.

use serde::Serialize;

use super::{slow_lines, text};
use crate::River;
use crate::check::judge::{Call, Failure, Reply, Verdict};
use crate::check::{Findings, Settings};
use crate::puzzle::text::{answer, words};

/// A slow solution's last few times are enough to show how they grow.
const MOST_TIMES: usize = 5;

/// One call, or one attempt to build or load the file.
#[derive(Default, Serialize)]
pub struct Case {
    pub fields: Vec<Field>,
}

#[derive(Serialize)]
pub struct Field {
    /// Such as `stones`, `expected`, `yours` or `line 12`.
    pub label: String,
    /// One or more lines, with `\n` between them.
    pub text: String,
}

pub fn of(findings: &Findings, settings: &Settings) -> Vec<Case> {
    let judgement = &findings.judgement;
    let mut cases = of_calls(&judgement.calls, findings, settings);
    // Where every call is shown, the failure is one of them.
    if let Some(failure) = &judgement.failure
        && judgement.calls.is_empty()
    {
        cases.push(of_failure(failure, findings, settings));
    }
    cases
}

pub fn of_calls(calls: &[(River, Call)], findings: &Findings, settings: &Settings) -> Vec<Case> {
    let case_of = |(river, call): &(River, Call)| of_call(river, call, findings, settings);
    calls.iter().map(case_of).collect()
}

fn of_failure(failure: &Failure, findings: &Findings, settings: &Settings) -> Case {
    let mut case = Case::default();
    match &failure.earlier[..] {
        [] => {}
        [only] => case.add("after", &text::river(only)),
        many => case.add("after", &words::counted(many.len(), "other river")),
    }
    if let Some(river) = &failure.river {
        case.add_answers(river, &failure.reply, settings);
        case.add("times", &growing_times(failure, river, settings));
        case.add("slowest", &slow_lines::table(&findings.slow_lines));
    } else if failure.verdict != Verdict::CompileError {
        let reply = reply_text(&failure.reply, settings);
        case.add("loading", &format!("{reply}, before any call"));
    }
    case.add_error(&failure.reply);
    case.add_faulty_line(findings);
    case.add("printed", &text::last_lines(&failure.printed));
    if let Some(neighbour) = &failure.neighbour {
        case.add("right on", &text::river(neighbour));
    }
    case
}

fn of_call(river: &River, call: &Call, findings: &Findings, settings: &Settings) -> Case {
    let mut case = Case::default();
    case.add_answers(river, &call.reply, settings);
    case.add_error(&call.reply);
    if let Some(failure) = &findings.judgement.failure
        && failure.reply == call.reply
    {
        case.add_faulty_line(findings);
        if failure.river.as_ref() == Some(river) {
            case.add("slowest", &slow_lines::table(&findings.slow_lines));
        }
    }
    if call.reply != Reply::OutOfTime {
        case.add("time", &text::against_limit(call.time, settings));
    }
    if call.reply.is_limit() {
        // A call that never returns has no end to its prints.
        case.add("printed", &text::first_lines(&call.printed));
    } else {
        case.add("printed", &call.printed);
    }
    case
}

impl Case {
    /// A field with no text is left out.
    fn add(&mut self, label: &str, text: &str) {
        if text.is_empty() {
            return;
        }
        let lines: Vec<String> = text.lines().map(words::printable).collect();
        self.fields.push(Field {
            label: label.to_owned(),
            text: lines.join("\n"),
        });
    }

    fn add_answers(&mut self, river: &River, reply: &Reply, settings: &Settings) {
        self.add("stones", &text::river(river));
        self.add("expected", &expected(river, reply));
        self.add("yours", &yours(river, reply, settings));
    }

    fn add_error(&mut self, reply: &Reply) {
        if let Some(error) = reply.error() {
            self.add("error", &text::first_lines(error));
        }
    }

    fn add_faulty_line(&mut self, findings: &Findings) {
        if let Some(line) = &findings.faulty_line {
            let label = format!("line {}", line.number);
            self.add(&label, &text::first_line(&line.text));
        }
    }
}

fn expected(river: &River, reply: &Reply) -> String {
    // Past a limit there is no answer to put right, so a route or a reason would only distract.
    if reply.is_limit() {
        return river.can_cross().to_string();
    }
    match answer::shortest(river) {
        Ok(route) => format!("true, by {}", words::route(route.positions())),
        Err(stuck) => {
            let furthest = stuck.furthest();
            let why = answer::why_stuck(river, &stuck);
            format!("false: the frog gets no further than {furthest}.\n{why}")
        }
    }
}

fn yours(river: &River, reply: &Reply, settings: &Settings) -> String {
    let text = reply_text(reply, settings);
    if !reply.is_right(river) {
        return text;
    }
    match reply {
        Reply::ByTruth { .. } => format!("{text}, and is right"),
        _ => format!("{text}, which is right"),
    }
}

fn reply_text(reply: &Reply, settings: &Settings) -> String {
    match reply {
        Reply::Boolean(answer) => answer.to_string(),
        Reply::NotBoolean(value) => format!("{}, which is not a boolean", text::first_line(value)),
        Reply::ByTruth { text: value, truth } => {
            format!("{}, which counts as {truth}", text::first_line(value))
        }
        Reply::Error(_) | Reply::DoesNotCompile(_) => "an error".to_owned(),
        Reply::NotTried => "not tried here".to_owned(),
        Reply::OutOfTime => format!("no answer within {} s", settings.time_limit.as_secs_f64()),
        Reply::OutOfMemory => format!("more than {} MiB of memory", settings.memory_mib),
    }
}

/// Empty unless the solution was timed on growing rivers.
fn growing_times(failure: &Failure, river: &River, settings: &Settings) -> String {
    if failure.times.is_empty() {
        return String::new();
    }
    let first_shown = failure.times.len().saturating_sub(MOST_TIMES);
    let mut lines = Vec::new();
    for (stone_count, time) in &failure.times[first_shown..] {
        let seconds = time.as_secs_f64();
        lines.push(format!("{stone_count:>4} stones  {seconds:.3} s"));
    }
    let ending = match failure.reply {
        Reply::OutOfMemory => format!("over {} MiB", settings.memory_mib),
        _ => format!("over {} s", settings.time_limit.as_secs_f64()),
    };
    lines.push(format!("{:>4} stones  {ending}", river.stones().len()));
    lines.join("\n")
}
