//! A scratch folder for one solution, and the running of tools in it.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::process::{Event, Process};

pub const NO_ROOM: &str =
    "cannot write to the temporary folder: free some space there, or set TMPDIR to another";

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const MEMORY_TO_BUILD: u64 = 4 << 30;
/// Lists of folders. A relative one means what it does where the user stands, and we run elsewhere.
const SEARCH_PATHS: [&str; 5] = [
    "PATH",
    "PYTHONPATH",
    "NODE_PATH",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
];

pub struct Workshop<'a> {
    /// The scratch folder of the whole run.
    pub shared: &'a Path,
    /// Where the user's file is. Nothing is written there.
    pub home: PathBuf,
    /// A random word that starts each message, so that prints cannot pass for one.
    marker: String,
    scratch: TempDir,
}

/// How a tool ended, and what it printed.
pub struct Finished {
    pub succeeded: bool,
    pub output: String,
}

impl<'a> Workshop<'a> {
    pub fn new(shared: &'a Path, home: PathBuf) -> Result<Self> {
        let scratch = tempfile::Builder::new()
            .prefix("file-")
            .tempdir_in(shared)
            .context(NO_ROOM)?;
        fs::create_dir(scratch.path().join("temporary")).context(NO_ROOM)?;
        Ok(Self {
            shared,
            marker: format!("{:016x}", RandomState::new().hash_one(&home)),
            home,
            scratch,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Where a compiler is to put the program. Windows runs only a name with its ending.
    pub fn program(&self) -> PathBuf {
        self.path(&format!("program{}", env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        fs::write(self.path(name), text).context(NO_ROOM)
    }

    /// No shell is involved, and the file's own name is never part of a command.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        // What a killed compiler leaves behind then goes with the scratch folder.
        command
            .current_dir(self.scratch.path())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path("temporary"))));
        for (name, list) in SEARCH_PATHS
            .iter()
            .filter_map(|name| Some((name, env::var_os(name).filter(|list| !list.is_empty())?)))
        {
            let absolute = env::split_paths(&list)
                .filter_map(|folder| path::absolute(Path::new(".").join(folder)).ok());
            command.env(name, env::join_paths(absolute).unwrap_or(list));
        }
        command
    }

    pub fn start(&self, command: &mut Command, kept_bytes: usize) -> Result<Process> {
        Process::start(
            command.env("FROG_JUMP_MARKER", &self.marker),
            &self.marker,
            self.shared,
            kept_bytes,
        )
    }

    /// A tool that is stopped is an error: that says nothing about the solution.
    pub fn run(&self, command: &mut Command) -> Result<Finished> {
        let wait = self
            .start(command, 1 << 20)?
            .wait(TIME_TO_BUILD, MEMORY_TO_BUILD)?;
        let tool = Path::new(command.get_program())
            .file_name()
            .unwrap_or_default()
            .display();
        let output = if wait.output.is_cut {
            wait.output.first()
        } else {
            wait.output.last()
        };
        match wait.event {
            _ if output.to_lowercase().contains("no space left on device") => bail!(NO_ROOM),
            Event::Message(kind, status) if kind == "exit" && status.parse::<i64>().is_ok() => {
                Ok(Finished {
                    succeeded: status == "0",
                    output,
                })
            }
            Event::Message(kind, status) if kind == "exit" => {
                bail!("{tool} was killed, with {status}: is the machine short of memory?")
            }
            Event::Message(_, trouble) => bail!(trouble),
            Event::OutOfTime => {
                bail!(
                    "{tool} was stopped after a minute: see that it works by itself, and try again"
                )
            }
            Event::OutOfMemory => {
                bail!(
                    "{tool} was stopped at 4 GiB of memory: make any large constant table smaller"
                )
            }
        }
    }

    /// Tools name our copy of the file, `copy`, and the user knows it as `name`.
    pub fn in_users_terms(&self, text: &str, copy: &str, name: &str) -> String {
        let folder = format!("{}{}", self.scratch.path().display(), path::MAIN_SEPARATOR);
        text.replace(&folder, "")
            .replace(&format!("./{copy}"), copy)
            .replace(copy, name)
    }
}
