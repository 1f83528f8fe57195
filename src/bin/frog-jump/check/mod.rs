//! `frog-jump check`: finds the files, has the library check them, and lays out their reports.

mod args;
mod checked_file;
mod files;
mod grades;
mod jobs;
mod json;
mod next_steps;
mod output;
mod progress;
mod rows;

use std::process::ExitCode;

use anyhow::{Result, bail};
pub use args::Args;
use checked_file::CheckedFile;
use frog_jump::check::class::{self, Submission};
use frog_jump::check::hosts::native::interrupt;
use frog_jump::check::report::Grade;
use grades::GradeFiles;
use output::{Layout, Output};

use crate::style;

const ALL_ACCEPTED: u8 = 0;
const SOME_FAILED: u8 = 1;
const SOME_NOT_CHECKED: u8 = 2;
const INTERRUPTED: u8 = 130;

pub fn run(args: &Args) -> Result<ExitCode> {
    args.refuse_to_grade_unconfined()?;
    let given = files::entries(&args.paths, args.report.as_deref());
    let mut submissions = class::submissions(given, args.report.is_some());
    let passed_over = pass_over_gaps(&mut submissions, args);
    let is_alone = is_one_named_file(&submissions, args);

    let layout = Layout::choose(args, is_alone);
    let wants_prints = layout == Layout::OneReport || args.report.is_some();
    let settings = args.settings(wants_prints)?;
    let grade_files = match &args.report {
        Some(folder) => Some(GradeFiles::plan(folder, &submissions)?),
        None => None,
    };
    let output = Output {
        layout,
        settings: &settings,
        name_width: rows::name_width(&submissions),
    };

    interrupt::listen()?;
    let outcomes = jobs::check_all(&submissions, &settings, args.reading(), args.jobs, &output)?;
    if interrupt::has_come() {
        return Ok(ExitCode::from(INTERRUPTED));
    }
    if is_alone && outcomes[0].report.grade == Grade::NotChecked {
        // The error matters more than a note that cannot be written.
        let _ = rows::write_passed_over(&mut anstream::stderr(), &passed_over);
        let name = style::path(&outcomes[0].path);
        bail!("cannot check {name}: {}", outcomes[0].report.detail);
    }

    if let Some(grade_files) = &grade_files {
        grade_files.write(&outcomes)?;
    }
    let sheet = grade_files.as_ref().map(GradeFiles::sheet);
    output.print_closing(&outcomes, &passed_over, sheet.as_deref())?;
    let worst = outcomes.iter().map(exit_code).max();
    Ok(ExitCode::from(worst.unwrap_or(ALL_ACCEPTED)))
}

/// Without `--report` a folder may be any repository, so its gaps are taken out and only named.
fn pass_over_gaps(submissions: &mut Vec<Submission>, args: &Args) -> Vec<Submission> {
    if args.report.is_some() {
        return Vec::new();
    }
    submissions.extract_if(.., |each| each.is_gap).collect()
}

/// A folder that holds one file is still a class of one.
fn is_one_named_file(submissions: &[Submission], args: &Args) -> bool {
    let ([submission], [path]) = (submissions, &args.paths[..]) else {
        return false;
    };
    submission.path == *path && args.report.is_none()
}

fn exit_code(outcome: &CheckedFile) -> u8 {
    match outcome.report.grade {
        Grade::Right => ALL_ACCEPTED,
        Grade::Slow | Grade::Wrong => SOME_FAILED,
        Grade::NotChecked => SOME_NOT_CHECKED,
    }
}
