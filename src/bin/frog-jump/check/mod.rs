//! `frog-jump check`: run a learner's solution, and show the smallest river that breaks it.
//!
//! [`shapes`] fits the file to its driver and [`program`] builds it. [`judge`]
//! finds a failure, [`minimise`] makes it small, [`mistakes`] names it, and
//! [`report`] tells of it.

mod crash;
mod files;
mod interrupt;
mod judge;
mod languages;
mod minimise;
mod mistakes;
mod next_steps;
mod outcome;
mod process;
mod program;
mod report;
mod rivers;
mod session;
mod shapes;
mod shrink;
mod strays;
mod subject;
pub mod suite;
mod verdict;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow};
use frog_jump::River;
use indicatif::{ProgressBar, ProgressStyle};
use outcome::Outcome;
use program::Limits;
use unicode_width::UnicodeWidthStr;
use verdict::Verdict;

use crate::{input, style};

const EXAMPLES: &str = "\
This runs the file with your own rights. It is no sandbox: check only code that you would run.

It takes Python, JavaScript, TypeScript, Java, C++, Rust or Go, just as you would submit it, and
uses the toolchain on PATH. It exits with 0 if all files are accepted, 1 if any fails, and 2 if
any could not be checked.

Examples:
  frog-jump check frog.py
  frog-jump check Solution.java --river 0..998,1035
  frog-jump check homework/ --json";

const USUAL_SECONDS: f64 = 2.0;
const USUAL_MIB: u64 = 512;
const INTERRUPTED: u8 = 130;

/// Test your own solution, and get the smallest river that breaks it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Solution files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A river of your own to try first; may be given more than once
    #[arg(long)]
    river: Vec<String>,
    /// A file of rivers to try first, or - for standard input
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// The time allowed for each river
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_SECONDS, value_parser = seconds)]
    time_limit: f64,
    /// The memory allowed
    #[arg(long, value_name = "MIB", default_value_t = USUAL_MIB, value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: u64,
    /// Another seed gives other random rivers
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<f64> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3_600.0).contains(seconds));
    seconds.ok_or_else(|| anyhow!("give a number of seconds from 0.01 to 3600"))
}

impl Args {
    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs_f64(self.time_limit), memory_mib: self.memory_limit }
    }

    /// The flags that another run needs to have the same limits.
    fn changed_limits(&self) -> String {
        let time = (self.time_limit != USUAL_SECONDS).then(|| format!(" --time-limit {}", self.time_limit));
        let memory =
            (self.memory_limit != USUAL_MIB).then(|| format!(" --memory-limit {}", self.memory_limit));
        time.into_iter().chain(memory).collect()
    }

    fn has_rivers(&self) -> bool {
        self.file.is_some() || !self.river.is_empty()
    }

    fn rivers(&self) -> Result<Vec<River>> {
        let given = self.river.iter().map(|text| input::from_argument(text));
        Ok(given.chain(self.file.as_deref().map(input::from_file)).collect::<Result<Vec<_>>>()?.concat())
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let files = files::solutions(&args.paths)?;
    let yours = args.rivers()?;
    interrupt::listen()?;
    let in_rows = files != args.paths || files.len() > 1;
    let name_width = files.iter().map(|file| style::path(file).width()).fold(0, usize::max).min(48);

    let mut out = style::stdout();
    let mut outcomes = Vec::new();
    // One at a time, so that no solution's time depends on another's.
    for file in &files {
        let progress = progress_bar(file)?;
        let outcome = Outcome::of(file, &yours, args.limits(), args.seed, &progress);
        progress.finish_and_clear();
        if interrupt::has_come() {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        match &outcome.checked {
            _ if args.json => writeln!(out, "{}", outcome.to_json())?,
            _ if in_rows => report::write_row(&mut out, &outcome, name_width)?,
            Ok(checked) => report::write_full(&mut out, &outcome, checked, args)?,
            Err(_) => {}
        }
        out.flush()?;
        if !in_rows && let Err(error) = outcome.checked {
            return Err(error.context(format!("cannot check {}", style::path(file))));
        }
        outcomes.push(outcome);
    }
    if in_rows && !args.json {
        report::write_summary(&mut out, &outcomes)?;
        out.flush()?;
    }
    let code =
        |outcome: &Outcome| outcome.verdict().map_or(2, |verdict| u8::from(verdict != Verdict::Accepted));
    Ok(ExitCode::from(outcomes.iter().map(code).fold(0, u8::max)))
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(file: &Path) -> Result<ProgressBar> {
    let look = ProgressStyle::with_template("{spinner} {bar:24} {prefix}: {wide_msg}")?;
    let bar = ProgressBar::new(1).with_style(look).with_prefix("building").with_message(style::path(file));
    bar.enable_steady_tick(Duration::from_millis(100));
    Ok(bar)
}
