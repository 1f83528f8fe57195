//! Checks several files at a time, and hands on their outcomes in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use frog_jump::fit::languages;
use frog_jump::run::{Checker, interrupt};
use indicatif::{ProgressBar, ProgressStyle};

use super::files::Submission;
use super::outcome::Outcome;
use crate::style;

const STEPS_A_FILE: u64 = 100;

/// After Ctrl-C it returns early, with fewer outcomes.
pub fn check_all(
    checker: &Checker,
    submissions: &[Submission],
    jobs: Option<NonZero<usize>>,
    mut tell: impl FnMut(&Outcome) -> io::Result<()>,
) -> Result<Vec<Outcome>> {
    // It draws on standard error, and only if that is a terminal.
    let look = ProgressStyle::with_template("{spinner} {bar:24} {prefix}: {wide_msg}")?;
    let bar = ProgressBar::new(STEPS_A_FILE * submissions.len() as u64).with_style(look);
    bar.enable_steady_tick(Duration::from_millis(100));
    let jobs = jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let (next, (finished, outcomes)) = (AtomicUsize::new(0), mpsc::channel());

    let told = thread::scope(|scope| {
        for _ in 0..jobs.min(submissions.len()) {
            let (finished, next, bar) = (finished.clone(), &next, &bar);
            scope.spawn(move || {
                let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut turns =
                    turns.take_while(|&nth| nth < submissions.len() && !interrupt::has_come());
                turns.try_for_each(|nth| {
                    finished
                        .send((nth, check(checker, &submissions[nth], bar)))
                        .ok()
                })
            });
        }
        drop(finished);
        let (mut told, mut waiting) = (Vec::new(), BTreeMap::new());
        for (nth, outcome) in outcomes.into_iter().filter(|_| !interrupt::has_come()) {
            waiting.insert(nth, outcome);
            while let Some(outcome) = waiting.remove(&told.len()) {
                bar.suspend(|| tell(&outcome))?;
                told.push(outcome);
            }
        }
        Ok(told)
    });
    bar.finish_and_clear();
    told
}

fn check(
    checker: &Checker,
    Submission { path, trouble, .. }: &Submission,
    bar: &ProgressBar,
) -> Outcome {
    let shown = std::cell::Cell::new(0);
    let progress = |doing: &'static str, done: f64| {
        let steps = (done * STEPS_A_FILE as f64) as u64 + 1;
        if steps > shown.get() {
            bar.inc(steps - shown.replace(steps));
            bar.set_prefix(doing);
            bar.set_message(style::path(path));
        }
    };
    progress("building", 0.0);
    let language = languages::of(path).filter(|_| trouble.is_none());
    let checked = match (trouble, language) {
        (Some(trouble), _) => Err(trouble.clone()),
        (None, None) => Err(format!(
            "cannot tell its language: the name must end in one of {}",
            languages::endings()
        )),
        (None, Some(language)) => checker
            .check(path, language, &progress)
            .map_err(|error| format!("{error:#}")),
    };
    progress("done", 0.99);
    Outcome {
        path: path.clone(),
        language,
        checked,
    }
}
