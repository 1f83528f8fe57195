//! `frog-jump check`: finds the files, has the library check them, and tells of each.

mod args;
mod files;
mod grades;
mod jobs;
mod json;
mod next_steps;
mod outcome;
mod report;
mod rows;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
pub use args::Args;
use frog_jump::run::{Checker, interrupt};
use outcome::Outcome;

use crate::style;

const INTERRUPTED: u8 = 130;

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut submissions = files::submissions(&args.paths, args.report.as_deref());
    // Without a report the folder may be any repository, and its other folders are no fault.
    let passed_over: Vec<_> = submissions
        .extract_if(.., |each| each.is_only_a_gap && args.report.is_none())
        .collect();
    let is_alone = matches!(&submissions[..], [only] if args.paths == [only.path.clone()])
        && args.report.is_none();
    if let (true, Some(trouble)) = (is_alone, &submissions[0].trouble) {
        let _ = rows::write_passed_over(&mut anstream::stderr(), &passed_over);
        bail!("{trouble}");
    }
    let settings = args.settings(is_alone && !args.json || args.report.is_some())?;
    let grades = args
        .report
        .as_deref()
        .map(|folder| grades::Plan::new(folder, &submissions, &args.paths))
        .transpose()?;
    interrupt::listen()?;

    let name_width = rows::name_width(&submissions);
    let outcomes = jobs::check_all(
        &Checker::new(&settings),
        &submissions,
        args.jobs,
        |outcome| {
            tell(|out| match &outcome.checked {
                _ if args.json => writeln!(out, "{}", json::line(outcome, &settings)),
                _ if !is_alone && !settings.only => rows::write_row(out, outcome, name_width),
                Err(_) if is_alone => Ok(()),
                _ => {
                    report::write(out, outcome, &style::path(&outcome.path), &settings)?;
                    next_steps::write(out, outcome, &settings)?;
                    if is_alone { Ok(()) } else { writeln!(out) }
                }
            })
        },
    )?;
    if interrupt::has_come() {
        return Ok(ExitCode::from(INTERRUPTED));
    }

    if let (
        true,
        [
            Outcome {
                path,
                checked: Err(why),
                ..
            },
        ],
    ) = (is_alone, &outcomes[..])
    {
        bail!(
            "cannot check {}: {}",
            style::path(path),
            frog_jump::present::words::printable(why)
        );
    }
    let written = grades
        .map(|grades| grades.write(&outcomes, &settings))
        .transpose()?;
    let closing = |out: &mut dyn Write| {
        rows::write_passed_over(out, &passed_over)?;
        written.iter().try_for_each(|file| {
            writeln!(
                out,
                "The grades are in {}, with a feedback text for each row.",
                style::path(file)
            )
        })
    };
    if args.json {
        let _ = closing(&mut anstream::stderr());
    } else if !is_alone {
        tell(|out| {
            rows::write_summary(out, &outcomes, written.is_some()).and_then(|()| closing(out))
        })?;
    }
    Ok(ExitCode::from(
        outcomes.iter().map(Outcome::exit_code).fold(0, u8::max),
    ))
}

/// A reader that has gone away stops nothing, so that the exit code is still the verdict.
fn tell(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = style::stdout();
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
