//! Lays out many files' reports, a row each, and what closes them.

use std::io::{self, Write};

use frog_jump::check::class::Submission;
use frog_jump::check::report::sheet::SheetRow;
use frog_jump::check::report::{Grade, Summary};
use unicode_width::UnicodeWidthStr;

use super::checked_file::CheckedFile;
use crate::style;

const WIDEST_NAME: usize = 48;

pub fn name_width(submissions: &[Submission]) -> usize {
    let widths = submissions
        .iter()
        .map(|submission| style::path(&submission.path).width());
    widths.max().unwrap_or(0).min(WIDEST_NAME)
}

pub fn write_row(out: &mut dyn Write, outcome: &CheckedFile, name_width: usize) -> io::Result<()> {
    let report = &outcome.report;
    let title = coloured(&format!("{:15}", report.title), report.grade);
    let name = style::path(&outcome.path);
    let padding = " ".repeat(name_width.saturating_sub(name.width()));
    writeln!(out, "{title}{name}{padding}  {}", report.detail)
}

pub fn coloured(text: &str, grade: Grade) -> String {
    if grade == Grade::Right {
        style::good(text)
    } else {
        style::bad(text)
    }
}

pub fn write_summary(
    out: &mut dyn Write,
    outcomes: &[CheckedFile],
    has_feedback: bool,
) -> io::Result<()> {
    let mut rows = Vec::new();
    for outcome in outcomes {
        let name = style::path(&outcome.path);
        rows.push(SheetRow::new(&name, outcome.language, &outcome.report));
    }
    let noun = if has_feedback { "submission" } else { "file" };
    let summary = Summary::of(&rows, noun);

    writeln!(out, "\n{}", summary.counts)?;
    for guess in &summary.guesses {
        writeln!(out, "{}", guess.sentence)?;
        for name in &guess.names {
            writeln!(out, "  {name}")?;
        }
    }
    if summary.has_failures && !has_feedback {
        writeln!(
            out,
            "For full reports, check one file by itself, or add --report DIR."
        )?;
    }
    Ok(())
}

pub fn write_passed_over(out: &mut dyn Write, gaps: &[Submission]) -> io::Result<()> {
    if gaps.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "Nothing was checked in these. With --report DIR, each gets a row:"
    )?;
    for gap in gaps {
        if let Err(why) = &gap.contents {
            writeln!(out, "  {}: {why}", style::path(&gap.path))?;
        }
    }
    Ok(())
}
