//! One file's result, with nothing left of the processes and folders that made it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use frog_jump::River;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::judge::{Judgement, judge};
use super::languages::Language;
use super::program::{Limits, Program};
use super::strays::Strays;
use super::verdict::{Failure, Reply, Verdict};
use super::{crash, files};

pub struct Outcome {
    pub path: PathBuf,
    pub language: Option<&'static Language>,
    /// The error is why the check could not be run.
    pub checked: Result<Checked>,
}

pub struct Checked {
    pub judgement: Judgement,
    pub toolchain: String,
    /// The line of the user's file where the error is: its number and its text.
    pub faulty_line: Option<(usize, String)>,
}

impl Outcome {
    pub fn of(path: &Path, yours: &[River], limits: Limits, seed: u64, progress: &ProgressBar) -> Self {
        let language = Language::of(path);
        let checked = language
            .with_context(|| {
                format!("cannot tell its language: the name must end in one of {}", files::endings())
            })
            .and_then(|language| check(&Program::copy(path, language, limits)?, path, yours, seed, progress));
        Self { path: path.to_owned(), language, checked }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.checked.as_ref().ok()?.judgement.failure.as_ref()
    }

    /// `None` if the check could not be run.
    pub fn verdict(&self) -> Option<Verdict> {
        self.checked.is_ok().then(|| self.failure().map_or(Verdict::Accepted, |failure| failure.verdict))
    }

    pub fn to_json(&self) -> Value {
        let failure = self.failure();
        let river = failure.and_then(|failure| failure.river.as_ref());
        let (got, error) = match (failure.map(|failure| &failure.reply), &self.checked) {
            (Some(Reply::Boolean(answer)), _) => (json!(answer), None),
            (Some(Reply::NotBoolean(text)), _) => (json!(text), None),
            (Some(Reply::Error(text) | Reply::DoesNotCompile(text)), _) => (Value::Null, Some(text.clone())),
            (_, checked) => (Value::Null, checked.as_ref().err().map(|error| format!("{error:#}"))),
        };
        json!({
            "file": self.path.to_string_lossy(),
            "language": self.language.map(|language| language.key),
            "verdict": self.verdict(),
            "river": river.map(River::stones),
            "expected": river.map(River::can_cross),
            "got": got,
            "hint": failure.and_then(|failure| failure.hint.as_ref()),
            "error": error,
            "origin": river.and(failure).map(|failure| failure.origin),
            "earlier_rivers": failure.iter().flat_map(|failure| &failure.earlier).map(River::stones).collect::<Vec<_>>(),
        })
    }
}

fn check(
    program: &Program,
    path: &Path,
    yours: &[River],
    seed: u64,
    progress: &ProgressBar,
) -> Result<Checked> {
    let _strays = Strays::adopt();
    let language = program.language;
    if let Some(river) = yours.iter().find(|river| river.last_stone() > language.greatest_position) {
        bail!(
            "your river has a stone at {}, which does not fit the 32-bit integers of {}",
            river.last_stone(),
            language.name
        );
    }
    let toolchain = language.toolchain.replace("{version}", &program.version()?);
    let mut judgement = judge(program, yours, seed, progress)?;

    let mut faulty_line = None;
    if let Some(failure) = &mut judgement.failure
        && let Reply::Error(text) | Reply::DoesNotCompile(text) = &mut failure.reply
    {
        let line = |number: &usize| {
            Some((*number, program.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned()))
        };
        faulty_line = crash::line_numbers(text, &language.source_name()).iter().find_map(line);
        *text = program.in_users_terms(text, &path.file_name().unwrap_or_default().to_string_lossy());
    }
    Ok(Checked { judgement, toolchain, faulty_line })
}
