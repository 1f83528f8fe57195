//! The flags of `check`.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::NonEmptyStringValueParser;
use frog_jump::River;
use frog_jump::check::hosts::native::{self, Reading};
use frog_jump::check::{Settings, USUAL_MIB, USUAL_SECONDS, USUAL_SEED};
use frog_jump::puzzle::text::rivers_in_text;

use crate::input;

const EXAMPLES: &str = "\
On Linux the running solution is confined: it writes only in a scratch folder, opens no TCP or UDP
connection and signals no other process. With --report it cannot read your home folder either. The
report says what your system cannot enforce. On macOS and Windows it runs with your own rights, so
check only code that you would run. There --report refuses: grade a class in the page instead.

It takes Python, JavaScript, TypeScript, Java, C++, Rust or Go, just as you would submit it, and
uses the toolchain on PATH. It exits with 0 if all files are accepted, 1 if any fails, and 2 if
any could not be checked.

Examples:
  frog-jump check frog.py
  frog-jump check Solution.java --only --river 0..998,1035
  frog-jump check homework/ --report grades/";

const CANNOT_CONFINE: &str = "\
nothing was run, as this system cannot confine a solution: each could read and change your files.
Grade the class in the page, which has a sandbox: run `frog-jump serve`, and choose \"Check your code\"
and then \"Grade a class\". Or, if you trust every file, add --unconfined";

/// Test your own solution, and get a small river that breaks it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(clap::ArgGroup::new("rivers").multiple(true)))]
pub struct Args {
    /// Solution files, or folders or zips of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A river of your own to try first; may be given more than once
    #[arg(long, group = "rivers")]
    river: Vec<String>,
    /// A file of rivers to try first, or - for standard input
    #[arg(short, long, group = "rivers")]
    file: Option<PathBuf>,
    /// Run only your rivers, and show each answer, its time and all its prints
    #[arg(long, requires = "rivers", conflicts_with = "report")]
    pub only: bool,
    /// The function to call, as NAME or Class.NAME [default: canCross or can_cross]
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    function: Option<String>,
    /// The time allowed for each river
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_SECONDS, value_parser = seconds)]
    time_limit: f64,
    /// The memory allowed
    #[arg(long, value_name = "MIB", default_value_t = USUAL_MIB)]
    #[arg(value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: u64,
    /// Another seed gives other random rivers
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
    /// Do not look for a small change that mends a wrong solution, which takes some seconds
    #[arg(long)]
    no_mend: bool,
    /// Print a line of JSON for each file
    #[arg(long)]
    pub json: bool,
    /// Write grades.csv, and a feedback text for each submission, to DIR; overwrites nothing
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Let --report go on where this system cannot confine a solution, which then has your own rights
    #[arg(long, requires = "report")]
    unconfined: bool,
    /// How many files to check at a time [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
}

fn seconds(text: &str) -> Result<f64> {
    match text.parse() {
        Ok(seconds) if (0.01..=3_600.0).contains(&seconds) => Ok(seconds),
        _ => bail!("give a number of seconds from 0.01 to 3600"),
    }
}

impl Args {
    pub fn settings(&self, wants_prints: bool) -> Result<Settings> {
        Ok(Settings {
            rivers: self.read_rivers()?,
            failed_before: None,
            only: self.only,
            shows_own_calls: false,
            function: self.function.clone(),
            time_limit: Duration::from_secs_f64(self.time_limit),
            memory_mib: self.memory_limit,
            seed: self.seed,
            wants_prints,
            // A row has no room for one.
            wants_mend: !self.no_mend && (wants_prints || self.json),
        })
    }

    /// `--report` is for other people's code.
    pub fn refuse_to_grade_unconfined(&self) -> Result<()> {
        if self.report.is_some() && !self.unconfined && !native::can_confine() {
            bail!(CANNOT_CONFINE);
        }
        Ok(())
    }

    /// Feedback quotes what a solution prints, and goes to its author.
    pub fn reading(&self) -> Reading {
        match self.report {
            Some(_) => Reading::NothingPrivate,
            None => Reading::Everything,
        }
    }

    fn read_rivers(&self) -> Result<Vec<River>> {
        let mut rivers = Vec::new();
        for text in &self.river {
            rivers.extend(input::from_argument(text, rivers_in_text)?);
        }
        if let Some(file) = &self.file {
            rivers.extend(input::from_file(file, rivers_in_text)?);
        }
        Ok(rivers)
    }
}
