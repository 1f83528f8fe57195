//! Many files' results, a row each, and what closes them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use frog_jump::judge::{Failure, Verdict};
use frog_jump::present::words;
use unicode_width::UnicodeWidthStr;

use super::files::Submission;
use super::outcome::Outcome;
use super::report::river_text;
use crate::style;

const WIDEST_NAME: usize = 48;

pub fn name_width(submissions: &[Submission]) -> usize {
    submissions
        .iter()
        .map(|each| style::path(&each.path).width())
        .fold(0, usize::max)
        .min(WIDEST_NAME)
}

/// The few words that a row has for the outcome.
pub fn detail(outcome: &Outcome) -> String {
    match outcome
        .checked
        .as_ref()
        .map(|checked| (checked, &checked.judgement.failure))
    {
        Err(why) => words::printable(why),
        Ok((checked, None)) => {
            let warning = if checked.remarks.is_empty() {
                ""
            } else {
                ", with a warning"
            };
            format!(
                "no failure in {}{warning}",
                words::counted(checked.judgement.rivers_tried, "river")
            )
        }
        Ok((
            _,
            Some(Failure {
                river: Some(river),
                earlier,
                ..
            }),
        )) => {
            river_text(river)
                + if earlier.is_empty() {
                    ""
                } else {
                    " after an earlier call"
                }
        }
        Ok((checked, Some(_))) => checked
            .faulty_line
            .as_ref()
            .map_or("before any call".to_owned(), |line| {
                format!("line {}", line.number)
            }),
    }
}

pub fn write_row(out: &mut dyn Write, outcome: &Outcome, name_width: usize) -> io::Result<()> {
    let name = style::path(&outcome.path);
    let padding = " ".repeat(name_width.saturating_sub(name.width()));
    writeln!(
        out,
        "{}{name}{padding}  {}",
        outcome.coloured(format!("{:15}", outcome.title())),
        detail(outcome)
    )
}

pub fn write_summary(
    out: &mut dyn Write,
    outcomes: &[Outcome],
    has_feedback: bool,
) -> io::Result<()> {
    let count = |wanted| {
        outcomes
            .iter()
            .filter(|outcome| outcome.verdict() == wanted)
            .count()
    };
    let (accepted, unchecked) = (count(Some(Verdict::Accepted)), count(None));
    let failed = outcomes.len() - accepted - unchecked;
    let unchecked = if unchecked > 0 {
        format!(", {unchecked} not checked")
    } else {
        String::new()
    };
    let noun = if has_feedback { "submission" } else { "file" };
    writeln!(
        out,
        "\n{}: {accepted} accepted, {failed} failed{unchecked}.",
        words::counted(outcomes.len(), noun)
    )?;
    let mut files_by_guess: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for outcome in outcomes {
        if let Some(guess) = outcome.failure().and_then(|failure| failure.guess.as_ref()) {
            files_by_guess
                .entry(&guess.hint)
                .or_default()
                .push(style::path(&outcome.path));
        }
    }
    for (hint, files) in files_by_guess {
        writeln!(out, "A guess for {}:\n  it {hint}.", files.join(", "))?;
    }
    if failed > 0 && !has_feedback {
        writeln!(out, "Check one file by itself for its full report.")?;
    }
    Ok(())
}

pub fn write_passed_over(out: &mut dyn Write, gaps: &[Submission]) -> io::Result<()> {
    if !gaps.is_empty() {
        writeln!(
            out,
            "Nothing was checked in these. With --report DIR, each gets a row:"
        )?;
    }
    gaps.iter().try_for_each(|gap| {
        writeln!(
            out,
            "  {}: {}",
            style::path(&gap.path),
            gap.trouble.as_deref().unwrap_or_default()
        )
    })
}
