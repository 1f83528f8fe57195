//! `--report`: a sheet of grades, and a feedback text for each submission.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use frog_jump::judge::Verdict;
use frog_jump::present::report::Settings;

use super::files::Submission;
use super::outcome::Outcome;
use super::{report, rows};
use crate::style;

const HEADING: [&str; 8] = [
    "submission",
    "grade",
    "verdict",
    "language",
    "detail",
    "mistake",
    "guess",
    "feedback",
];

pub struct Plan {
    sheet: PathBuf,
    /// For each submission, what to call it and the name of its feedback.
    names: Vec<(String, String)>,
}

impl Plan {
    /// Fails before any work is done, if the report cannot be written or any part of it is there.
    pub fn new(folder: &Path, submissions: &[Submission], paths: &[PathBuf]) -> Result<Self> {
        let name = |(nth, Submission { path, .. }): (usize, &Submission)| {
            let inside = path
                .strip_prefix(&paths[0])
                .ok()
                .filter(|inside| paths.len() == 1 && *inside != Path::new(""));
            // With its slash, a folder named 007 or 3-4 is no number or date to a spreadsheet.
            let name = style::path(inside.unwrap_or(path))
                + if path.is_dir() {
                    std::path::MAIN_SEPARATOR_STR
                } else {
                    ""
                };
            let plain = name
                .split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty());
            let plain: String = plain
                .collect::<Vec<_>>()
                .join("-")
                .chars()
                .take(60)
                .collect();
            (name, format!("{:02}-{plain}.txt", nth + 1))
        };
        let plan = Self {
            sheet: folder.join("grades.csv"),
            names: submissions.iter().enumerate().map(name).collect(),
        };
        let feedback = plan.names.iter().map(|(_, file)| folder.join(file));
        if let Some(taken) = [plan.sheet.clone()]
            .into_iter()
            .chain(feedback)
            .find(|file| file.symlink_metadata().is_ok())
        {
            bail!(
                "{} exists, so nothing was written: choose another folder for --report",
                style::path(&taken)
            );
        }
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", style::path(folder)))?;
        Ok(plan)
    }

    /// Returns the path of the sheet.
    pub fn write(self, outcomes: &[Outcome], settings: &Settings) -> Result<PathBuf> {
        // Excel reads a file as UTF-8 only if it starts with this mark.
        let mut sheet = format!("\u{FEFF}{}", row(HEADING));
        for (outcome, (name, file)) in outcomes.iter().zip(&self.names) {
            let mut feedback = anstream::StripStream::new(Vec::new());
            report::write(&mut feedback, outcome, name, settings)?;
            if let Some(river) = outcome.failure().and_then(|failure| failure.river.as_ref()) {
                writeln!(
                    feedback,
                    "\nThe whole river, to paste into your own tests:\n{river}"
                )?;
            }
            create(&self.sheet.with_file_name(file), &feedback.into_inner())?;

            let guess = outcome.failure().and_then(|failure| failure.guess.as_ref());
            let (mistake, hint) = guess.map_or(("", ""), |guess| (guess.name, &guess.hint));
            let language = outcome.language.map_or("", |language| language.name);
            sheet += &row([
                name,
                grade(outcome),
                outcome.title(),
                language,
                &rows::detail(outcome),
                mistake,
                hint,
                file,
            ]);
        }
        create(&self.sheet, sheet.as_bytes())?;
        Ok(self.sheet)
    }
}

fn grade(outcome: &Outcome) -> &'static str {
    match outcome.checked.as_ref().map(|checked| {
        (
            checked.judgement.verdict(),
            checked.judgement.is_right_on_small_rivers,
        )
    }) {
        Err(_) => "not checked",
        Ok((Verdict::Accepted, _)) => "right",
        Ok((verdict, true)) if verdict.is_limit() => "slow",
        Ok(_) => "wrong",
    }
}

/// A spreadsheet would run a cell that starts like a formula, quoted or not. An apostrophe makes it text.
fn row(cells: [&str; 8]) -> String {
    let cell = |text: &str| {
        let guard = if text
            .trim_start()
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        {
            "'"
        } else {
            ""
        };
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    };
    cells.map(cell).join(",") + "\r\n"
}

fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(bytes))
        .with_context(|| format!("cannot write {}", style::path(path)))
}
