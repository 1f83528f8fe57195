//! Checks several files at a time, and hands on their outcomes in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use anyhow::Result;
use frog_jump::check::class::Submission;
use frog_jump::check::hosts::native::{Checker, Reading, interrupt};
use frog_jump::check::report::Report;
use frog_jump::check::{Findings, Settings};
use indicatif::ProgressBar;

use super::checked_file::CheckedFile;
use super::output::Output;
use super::progress::{self, FileProgress};

/// What the worker threads share.
struct Work<'a> {
    submissions: &'a [Submission],
    /// The index of the first submission that no worker has taken.
    next: AtomicUsize,
    settings: &'a Settings,
    output: &'a Output<'a>,
    checker: Checker<'a>,
    bar: ProgressBar,
}

/// An outcome, and the index of its submission.
struct NumberedFile {
    index: usize,
    outcome: CheckedFile,
}

/// After Ctrl-C it returns early, with fewer outcomes.
pub fn check_all(
    submissions: &[Submission],
    settings: &Settings,
    reading: Reading,
    jobs: Option<NonZero<usize>>,
    output: &Output,
) -> Result<Vec<CheckedFile>> {
    let work = Work {
        submissions,
        next: AtomicUsize::new(0),
        settings,
        output,
        checker: Checker::new(settings, reading),
        bar: progress::bar(submissions.len())?,
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let worker_count = jobs.map_or(cores, NonZero::get).min(submissions.len());

    let outcomes = thread::scope(|scope| {
        let finished = start_workers(scope, &work, worker_count);
        print_in_order(finished, |outcome| {
            work.bar.suspend(|| output.print_outcome(outcome))
        })
    });
    work.bar.finish_and_clear();
    Ok(outcomes?)
}

/// The channel closes when the last worker ends.
fn start_workers<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: &'scope Work,
    count: usize,
) -> Receiver<NumberedFile> {
    let (sender, receiver) = mpsc::channel();
    for _ in 0..count {
        let sender = sender.clone();
        scope.spawn(move || work.take_turns(&sender));
    }
    receiver
}

/// An outcome waits until all those before it have been printed.
fn print_in_order(
    finished: Receiver<NumberedFile>,
    print: impl Fn(&CheckedFile) -> io::Result<()>,
) -> io::Result<Vec<CheckedFile>> {
    let mut printed = Vec::new();
    let mut waiting = BTreeMap::new();
    for NumberedFile { index, outcome } in finished {
        if interrupt::has_come() {
            break;
        }
        waiting.insert(index, outcome);
        while let Some(outcome) = waiting.remove(&printed.len()) {
            print(&outcome)?;
            printed.push(outcome);
        }
    }
    Ok(printed)
}

impl Work<'_> {
    /// Checks one submission after another, until none is left or nobody is waiting for them.
    fn take_turns(&self, sender: &Sender<NumberedFile>) {
        while !interrupt::has_come() {
            let index = self.next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = self.submissions.get(index) else {
                return;
            };
            let progress = FileProgress::start(&self.bar, &submission.path);
            let outcome = self.check(submission, &progress);
            progress.finish();
            if sender.send(NumberedFile { index, outcome }).is_err() {
                return;
            }
        }
    }

    fn check(&self, submission: &Submission, progress: &FileProgress) -> CheckedFile {
        let path = &submission.path;
        let show_progress = |doing, done| progress.show(doing, done);
        let show_verdict = |findings: &Findings| {
            let report = Report::new(findings, self.settings);
            // If the output is broken, printing the rest of the report will say so.
            let _ = self
                .bar
                .suspend(|| self.output.print_verdict(path, &report));
        };
        let report = match self
            .checker
            .check(submission, &show_progress, &show_verdict)
        {
            Ok(findings) => Report::new(&findings, self.settings),
            Err(error) => Report::not_checked(&format!("{error:#}")),
        };
        CheckedFile {
            path: path.clone(),
            language: submission.language,
            report,
        }
    }
}
