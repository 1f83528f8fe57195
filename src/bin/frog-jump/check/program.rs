//! A solution, copied to a scratch folder with its driver and built there.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use regex_lite::Regex;
use tempfile::TempDir;

use super::languages::Language;
use super::process::{Event, Process};

const LARGEST_SOURCE: u64 = 1 << 20;
const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const MEMORY_TO_BUILD: u64 = 4 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

pub struct Program {
    pub language: &'static Language,
    pub limits: Limits,
    /// The file as the user wrote it.
    pub text: String,
    /// Which function is called, if there was a choice.
    pub choice: Option<String>,
    entry: String,
    /// Where the file came from. Nothing runs there.
    folder: PathBuf,
    scratch: TempDir,
    marker: String,
}

pub fn no_function() -> anyhow::Error {
    anyhow!(
        "found no function to call. Looked for canCross or can_cross, taking the stones as its one \
         argument, as a method of any class or as a free function"
    )
}

impl Program {
    pub fn copy(path: &Path, language: &'static Language, limits: Limits) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= LARGEST_SOURCE, "it is past the limit of 1 MiB for a solution");
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let adapted = (language.adapt)(&text).ok_or_else(no_function)?;

        let scratch = tempfile::Builder::new()
            .prefix("frog-jump-")
            .tempdir()
            .context("cannot make a scratch folder")?;
        fs::create_dir(scratch.path().join("temporary"))?;
        fs::write(scratch.path().join(language.source_name()), adapted.source)?;
        for (name, driver) in language.drivers {
            fs::write(scratch.path().join(name), driver)?;
        }
        let mut folder = std::path::absolute(path)?;
        folder.pop();
        let marker = format!("{:016x}", RandomState::new().hash_one(path));
        Ok(Self {
            language,
            limits,
            text,
            choice: adapted.choice,
            entry: adapted.entry,
            folder,
            scratch,
            marker,
        })
    }

    /// The first two parts of the toolchain's version, such as `3.11`.
    pub fn version(&self) -> Result<String> {
        let (succeeded, output) = self.run_to_end(self.language.version)?;
        ensure!(succeeded, "the toolchain does not run ({}): {}", output.trim(), self.language.how_to_get);
        Ok(Regex::new(r"\d+(\.\d+)?")?
            .find(output.trim_start_matches("g++"))
            .map_or("", |version| version.as_str())
            .to_owned())
    }

    /// The compiler's complaint, if it has one.
    pub fn compile(&self, command: Option<&str>) -> Result<Option<String>> {
        let Some(command) = command else { return Ok(None) };
        let (succeeded, output) = self.run_to_end(command)?;
        // Excerpts would show our copy of the file, and the report shows the user's own line.
        let noise = Regex::new(
            r"^\s*\d* [|│╵]|driver\.cpp:\d+[:,]$|^# command-line|^error: aborting|^\d+ errors?$|^\s*$",
        )?;
        Ok((!succeeded)
            .then(|| output.lines().filter(|line| !noise.is_match(line)).collect::<Vec<_>>().join("\n")))
    }

    pub fn start(&self, with_prints: bool) -> Result<Process> {
        let mut command = self.command(self.language.run)?;
        command.env("FROG_JUMP_MARKER", &self.marker).env("FROG_JUMP_ENTRY", &self.entry);
        command.env("FROG_JUMP_FOLDER", &self.folder).env_remove("FROG_JUMP_PRINTS");
        if with_prints {
            command.env("FROG_JUMP_PRINTS", "1");
        }
        Process::start(command, &self.marker).context("cannot start it")
    }

    pub fn memory_bytes(&self) -> u64 {
        (self.limits.memory_mib + self.language.overhead_mib) << 20
    }

    /// Tools name our copy of the file, and the user knows it as `name`.
    pub fn in_users_terms(&self, text: &str, name: &str) -> String {
        let folder = format!("{}{}", self.scratch.path().display(), std::path::MAIN_SEPARATOR);
        let source = self.language.source_name();
        text.replace(&folder, "").replace(&format!("./{source}"), &source).replace(&source, name)
    }

    fn run_to_end(&self, command: &str) -> Result<(bool, String)> {
        let mut process =
            Process::start(self.command(command)?, &self.marker).context("cannot start the toolchain")?;
        Ok(match process.wait(TIME_TO_BUILD, MEMORY_TO_BUILD)? {
            Event::Exit(status) => (status.success(), process.first_output()),
            _ => (false, "It was stopped, after a minute or 4 GiB.".to_owned()),
        })
    }

    /// No shell is involved, and the file's own name is never part of a command.
    fn command(&self, words: &str) -> Result<Command> {
        let fill = |word: &str| {
            let memory = self.limits.memory_mib;
            word.replace("{memory}", &memory.to_string()).replace("{young}", &(memory / 8).to_string())
        };
        let words: Vec<&str> = words.split_whitespace().collect();
        let (variables, words) = words.split_at(words.iter().take_while(|word| word.contains('=')).count());
        let program = match words[0].strip_prefix("./") {
            Some(built) => self.scratch.path().join(built),
            None => words[0].split('|').find_map(|name| which::which(name).ok()).with_context(|| {
                let Language { name, how_to_get, .. } = self.language;
                format!("{name} needs {}, which is not on PATH: {how_to_get}", words[0].replace('|', " or "))
            })?,
        };

        let mut command = Command::new(std::path::absolute(program)?);
        command.args(
            words[1..]
                .iter()
                .map(|&word| if word == "{folder}" { self.folder.clone() } else { fill(word).into() }),
        );
        command.envs(
            variables.iter().filter_map(|word| word.split_once('=')).map(|(name, value)| (name, fill(value))),
        );
        // What a killed compiler leaves behind then goes with the scratch folder.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.scratch.path().join("temporary"))));
        command.current_dir(self.scratch.path());
        Ok(command)
    }
}
