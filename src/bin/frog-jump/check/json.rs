//! Lays out a report for programs. Fields may be added, and none may go.

use frog_jump::check::report::{Stones, ToldRepair};
use serde_json::{Value, json};

use super::checked_file::CheckedFile;

pub fn line(outcome: &CheckedFile) -> Value {
    let report = &outcome.report;
    let river = report.river.as_ref();
    let guess = report.guess.as_ref();
    let earlier_rivers: &[Stones] = river.map_or(&[], |river| &river.earlier);
    let repairs: Vec<Value> = report.repairs.iter().map(repair).collect();
    let notes: Vec<&String> = report.notes.iter().chain(&report.unconfined).collect();
    json!({
        "file": outcome.path.to_string_lossy(),
        "language": outcome.language.map(|language| language.key),
        "verdict": report.verdict,
        "function": report.function,
        "rivers_tried": report.rivers_tried,
        "river": river.map(|river| &river.stones),
        "expected": river.map(|river| river.expected),
        "got": report.got,
        "right_on": river.and_then(|river| river.right_on.as_ref()),
        "cap": report.cap,
        "mistake": guess.map(|guess| guess.mistake),
        "hint": guess.map(|guess| &guess.hint),
        "error": report.error,
        "origin": river.map(|river| river.origin),
        "earlier_rivers": earlier_rivers,
        "times": report.times,
        "notes": notes,
        "repairs": repairs,
        "calls": report.calls,
    })
}

fn repair(repair: &ToldRepair) -> Value {
    json!({
        "kind": repair.kind,
        "line": repair.line,
        "last_line": repair.last_line,
        "message": repair.message,
        "site_would_refuse": repair.site_would_refuse,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::checked_file::repaired_example;

    #[test]
    fn a_repair_has_its_lines_and_a_message_that_stands_alone() {
        let message = "Lines 1 to 20: left out the Markdown fence around your code. \
                       LeetCode would refuse the file as it stands.";
        assert_eq!(
            line(&repaired_example())["repairs"],
            json!([{
                "kind": "markdown_fence",
                "line": 1,
                "last_line": 20,
                "message": message,
                "site_would_refuse": true,
            }])
        );
    }
}
