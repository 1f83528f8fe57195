//! The progress bar.

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::style;

const STEPS_A_FILE: u64 = 100;

/// It draws on standard error, and only if that is a terminal.
pub fn bar(file_count: usize) -> Result<ProgressBar> {
    let look = ProgressStyle::with_template("{spinner} {bar:24} {prefix}: {wide_msg}")?;
    let bar = ProgressBar::new(STEPS_A_FILE * file_count as u64).with_style(look);
    bar.enable_steady_tick(Duration::from_millis(100));
    Ok(bar)
}

/// One file's share of the bar. It fills once for the verdict, and again if a mend is looked for.
pub struct FileProgress<'a> {
    bar: &'a ProgressBar,
    path: &'a Path,
    steps_shown: Cell<u64>,
}

impl<'a> FileProgress<'a> {
    pub fn start(bar: &'a ProgressBar, path: &'a Path) -> Self {
        let progress = Self {
            bar,
            path,
            steps_shown: Cell::new(0),
        };
        progress.show("building", 0.0);
        progress
    }

    /// `done` is from 0 to 1. The step under way counts, so that a file is named from the start.
    pub fn show(&self, doing: &'static str, done: f64) {
        let steps = STEPS_A_FILE.min((done * STEPS_A_FILE as f64) as u64 + 1);
        let steps_shown = self.steps_shown.replace(steps);
        if steps != steps_shown {
            self.bar.inc(steps);
            self.bar.dec(steps_shown);
            self.bar.set_prefix(doing);
            self.bar.set_message(style::path(self.path));
        }
    }

    pub fn finish(&self) {
        self.show("done", 0.99);
    }
}
