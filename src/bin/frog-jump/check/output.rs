//! Which layout a run gets, and which stream each part of it goes to.

use std::io::{self, Write};
use std::path::Path;

use frog_jump::check::Settings;
use frog_jump::check::class::Submission;
use frog_jump::check::report::full_text::{self, Colours, MendDetail};
use frog_jump::check::report::{Grade, Report};

use super::args::Args;
use super::checked_file::CheckedFile;
use super::{json, next_steps, rows};
use crate::style;

const COLOURS: Colours = Colours {
    title: rows::coloured,
    label: |text| style::quiet(text),
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Json,
    OneReport,
    /// With `--only`, a row could not hold what was asked for.
    ManyReports,
    Rows,
}

impl Layout {
    pub fn choose(args: &Args, is_alone: bool) -> Self {
        if args.json {
            Self::Json
        } else if is_alone {
            Self::OneReport
        } else if args.only {
            Self::ManyReports
        } else {
            Self::Rows
        }
    }
}

pub struct Output<'a> {
    pub layout: Layout,
    pub settings: &'a Settings,
    /// Of the rows' column of names.
    pub name_width: usize,
}

impl Output<'_> {
    /// A report by itself starts at once, while a mend is still being looked for.
    pub fn print_verdict(&self, path: &Path, report: &Report) -> io::Result<()> {
        if self.layout != Layout::OneReport || report.grade == Grade::NotChecked {
            return Ok(());
        }
        to_stdout(|out| full_text::write_verdict(out, report, &style::path(path), &COLOURS))
    }

    pub fn print_outcome(&self, outcome: &CheckedFile) -> io::Result<()> {
        to_stdout(|out| match self.layout {
            Layout::Json => writeln!(out, "{}", json::line(outcome)),
            Layout::Rows => rows::write_row(out, outcome, self.name_width),
            // The command ends with an error instead, which gives the reason.
            Layout::OneReport if outcome.report.grade == Grade::NotChecked => Ok(()),
            Layout::OneReport => self.write_the_rest(out, outcome),
            Layout::ManyReports => {
                full_text::write_verdict(
                    out,
                    &outcome.report,
                    &style::path(&outcome.path),
                    &COLOURS,
                )?;
                self.write_the_rest(out, outcome)?;
                writeln!(out)
            }
        })
    }

    /// `sheet` is where the grades were written, if they were.
    pub fn print_closing(
        &self,
        outcomes: &[CheckedFile],
        passed_over: &[Submission],
        sheet: Option<&Path>,
    ) -> io::Result<()> {
        match self.layout {
            Layout::OneReport => to_stdout(|out| write_unconfined(out, outcomes)),
            Layout::Json => {
                // A note that cannot be written must not change the exit code.
                let _ = write_closing_note(&mut anstream::stderr(), passed_over, sheet);
                Ok(())
            }
            Layout::ManyReports | Layout::Rows => to_stdout(|out| {
                rows::write_summary(out, outcomes, sheet.is_some())?;
                write_closing_note(out, passed_over, sheet)?;
                write_unconfined(out, outcomes)
            }),
        }
    }

    fn write_the_rest(&self, out: &mut dyn Write, outcome: &CheckedFile) -> io::Result<()> {
        full_text::write_reasons(out, &outcome.report, MendDetail::Change)?;
        next_steps::write(out, outcome, self.settings)
    }
}

fn write_closing_note(
    out: &mut dyn Write,
    passed_over: &[Submission],
    sheet: Option<&Path>,
) -> io::Result<()> {
    rows::write_passed_over(out, passed_over)?;
    if let Some(sheet) = sheet {
        let sheet = style::path(sheet);
        writeln!(
            out,
            "The grades are in {sheet}, with a feedback text for each row."
        )?;
    }
    Ok(())
}

/// It is about the system, so it is said once however many files there are, and in no feedback text.
fn write_unconfined(out: &mut dyn Write, outcomes: &[CheckedFile]) -> io::Result<()> {
    let sentence = outcomes
        .iter()
        .find_map(|outcome| outcome.report.unconfined.as_ref());
    match sentence {
        Some(sentence) => writeln!(out, "\n{sentence}"),
        None => Ok(()),
    }
}

/// A reader that has gone away stops nothing, so that the exit code is still the verdict.
fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = style::stdout();
    let written = write(&mut out).and_then(|()| out.flush());
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
