//! A result for programs. Fields may be added, and none may go.

use frog_jump::River;
use frog_jump::judge::{Call, Reply, Verdict};
use frog_jump::present::report::{Findings, Remark, Settings};
use serde_json::{Value, json};

use super::outcome::Outcome;

pub fn line(outcome: &Outcome, settings: &Settings) -> Value {
    let (checked, failure) = (outcome.checked.as_ref().ok(), outcome.failure());
    let river = failure.and_then(|failure| failure.river.as_ref());
    let guess = failure.and_then(|failure| failure.guess.as_ref());
    json!({
        "file": outcome.path.to_string_lossy(),
        "language": outcome.language.map(|language| language.key),
        "verdict": outcome.verdict(),
        "river": river.map(River::stones),
        "expected": river.map(River::can_cross),
        "got": failure.map(|failure| got(&failure.reply)),
        "hint": guess.map(|guess| &guess.hint),
        "error": failure.and_then(|failure| error(&failure.reply)).or(outcome.checked.as_ref().err()),
        "origin": river.and(failure).map(|failure| failure.origin),
        "earlier_rivers": failure.iter().flat_map(|failure| &failure.earlier).map(River::stones).collect::<Vec<_>>(),
        "mistake": guess.map(|guess| guess.name),
        "function": checked.and_then(|checked| checked.choice.as_ref()).map(|choice| &choice.name),
        "right_on": failure.and_then(|failure| failure.neighbour.as_ref()).map(River::stones),
        "rivers_tried": checked.map(|checked| checked.judgement.rivers_tried),
        "times": checked.map(|checked| times(checked, settings)),
        "notes": checked.map_or(Vec::new(), |checked| checked.remarks.iter().map(Remark::sentence).collect()),
        "calls": checked.filter(|_| settings.only).map(|checked| checked.judgement.calls.iter().zip(&checked.prints).map(call).collect::<Vec<_>>()),
    })
}

fn got(reply: &Reply) -> Value {
    match reply {
        Reply::Boolean(answer) => json!(answer),
        Reply::NotBoolean(text) | Reply::ByTruth { text, .. } => json!(text),
        _ => Value::Null,
    }
}

fn error(reply: &Reply) -> Option<&String> {
    match reply {
        Reply::Error(text) | Reply::DoesNotCompile(text) => Some(text),
        _ => None,
    }
}

fn times(Findings { judgement, .. }: &Findings, settings: &Settings) -> Value {
    let growth = judgement.failure.iter().flat_map(|failure| &failure.times);
    json!({
        "limit_seconds": settings.time_limit.as_secs_f64(),
        "slowest_seconds": judgement.slowest.as_ref().map(|(_, time)| time.as_secs_f64()),
        "slowest_stone_count": judgement.slowest.as_ref().map(|(river, _)| river.stones().len()),
        "growth": growth.map(|(stones, time)| json!({ "stone_count": stones, "seconds": time.as_secs_f64() })).collect::<Vec<_>>(),
    })
}

fn call(((river, Call { reply, time, .. }), printed): (&(River, Call), &String)) -> Value {
    json!({
        "river": river.stones(),
        "verdict": Verdict::of(reply, Some(river)),
        "expected": river.can_cross(),
        "got": got(reply),
        "error": error(reply),
        "seconds": time.as_secs_f64(),
        "printed": printed,
    })
}
