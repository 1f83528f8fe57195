//! A scratch folder for one solution, and the running of tools in it.

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::process::{Process, Rule};
use super::room::{self, NO_ROOM};
use crate::check::Event;

/// What a compiler is to call the program. Windows runs only a name with its ending.
pub const PROGRAM: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};
pub const TEMPORARY_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const MEMORY_TO_BUILD: u64 = 4 << 30;
/// A tool that prints more than this is quoted from its start, where its first error is.
const KEPT_OF_A_TOOL: usize = 1 << 20;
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
    /// This solution's own folder, inside the shared one.
    folder: TempDir,
}

/// How a tool ended, and what it printed.
pub struct Finished {
    pub succeeded: bool,
    pub output: String,
}

impl<'a> Workshop<'a> {
    pub fn new(shared: &'a Path, home: PathBuf) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("file-")
            .tempdir_in(shared)
            .context(NO_ROOM)?;
        fs::create_dir(folder.path().join("temporary")).context(NO_ROOM)?;
        // Each `RandomState` hashes with random keys of its own.
        let random_number = RandomState::new().hash_one(&home);
        Ok(Self {
            shared,
            home,
            marker: format!("{random_number:016x}"),
            folder,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn program(&self) -> PathBuf {
        self.path(PROGRAM)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name("")).context(NO_ROOM)?;
        fs::write(path, text).context(NO_ROOM)
    }

    /// No shell is involved, and the file's own name is never part of a command.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path());
        // What a killed compiler leaves behind then goes with the scratch folder.
        for name in TEMPORARY_VARIABLES {
            command.env(name, self.path("temporary"));
        }
        for name in SEARCH_PATHS {
            let list = env::var_os(name).unwrap_or_default();
            if !list.is_empty() {
                command.env(name, with_absolute_folders(list));
            }
        }
        command
    }

    /// For a tool or a program of ours, which is not confined.
    pub fn start(&self, command: &mut Command, kept_bytes: usize) -> Result<Process> {
        self.start_under(&[], command, kept_bytes)
    }

    pub fn start_under(
        &self,
        rules: &[Rule],
        command: &mut Command,
        kept_bytes: usize,
    ) -> Result<Process> {
        command.env("FROG_JUMP_MARKER", &self.marker);
        Process::start(command, rules, &self.marker, self.shared, kept_bytes)
    }

    /// A tool that is stopped is an error: that says nothing about the solution.
    pub fn run(&self, command: &mut Command) -> Result<Finished> {
        let mut process = self.start(command, KEPT_OF_A_TOOL)?;
        process.memory_limit = MEMORY_TO_BUILD;
        let heard = process.wait(TIME_TO_BUILD)?;
        let output = if heard.is_cut {
            heard.first_printed
        } else {
            heard.last_printed
        };
        // Believe this even if there is room now, as the tool may have deleted its files.
        if output.to_lowercase().contains("no space left on device") {
            bail!(NO_ROOM);
        }
        let code = exit_code(command, heard.event)?;
        ensure!(code == 0 || room::is_left_in(self.shared), NO_ROOM);
        Ok(Finished {
            succeeded: code == 0,
            output,
        })
    }
}

/// A list such as `PATH`, with each of its folders made absolute.
fn with_absolute_folders(list: OsString) -> OsString {
    let mut folders = Vec::new();
    for folder in env::split_paths(&list) {
        // An empty entry means the current folder, but `absolute` refuses an empty path.
        if let Ok(absolute) = path::absolute(Path::new(".").join(folder)) {
            folders.push(absolute);
        }
    }
    env::join_paths(folders).unwrap_or(list)
}

/// The code that a tool exited with, or else why it did not get that far.
fn exit_code(command: &Command, event: Event) -> Result<i64> {
    let program = Path::new(command.get_program());
    let tool = program.file_name().unwrap_or_default().display();
    match event {
        Event::Exit(status) => match status.parse() {
            Ok(code) => Ok(code),
            Err(_) => bail!("{tool} was killed, with {status}: is the machine short of memory?"),
        },
        Event::Unable(trouble) => bail!(trouble),
        Event::OutOfTime => {
            bail!("{tool} was stopped after a minute: see that it works by itself, and try again")
        }
        Event::OutOfMemory => {
            bail!("{tool} was stopped at 4 GiB of memory: make any large constant table smaller")
        }
        _ => bail!("{tool} printed a message that only a driver should"),
    }
}
