//! A second copy of our own program, which stands between the judge and each process that it starts.
//!
//! The judge may have children that it did not start, such as the `tee` of its shell, and it may be
//! killed with no chance to clean up. A keeper has neither trouble. All below it is its own to end,
//! and when the judge dies its input closes.
//!
//! It passes its input on, line by line. An empty line tells it to stop.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, fs, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::rules::{self, Rule};
use super::{landlock, scratch, strays};

/// The first argument of a keeper. The scratch folder, the marker, any rules and the command follow.
const FLAG: &str = "--keep-for-the-judge";
/// The line that tells a keeper to stop.
pub(super) const STOP: &str = "\n";

/// How often it looks whether its child has exited.
const POLL: Duration = Duration::from_millis(4);

#[derive(PartialEq)]
enum Ending {
    ToldToStop,
    JudgeIsGone,
}

/// The command that runs `kept` under a keeper, in the same folder and environment.
pub(super) fn command_for(
    kept: &Command,
    rules: &[Rule],
    marker: &str,
    scratch: &Path,
) -> io::Result<Command> {
    let mut keeper = Command::new(env::current_exe()?);
    keeper.arg(FLAG).arg(scratch).arg(marker);
    keeper.args(rules.iter().flat_map(Rule::as_arguments));
    keeper.arg(kept.get_program()).args(kept.get_args());
    keeper.current_dir(kept.get_current_dir().unwrap_or(scratch));
    for (name, value) in kept.get_envs() {
        match value {
            Some(value) => keeper.env(name, value),
            None => keeper.env_remove(name),
        };
    }

    // Signals from the terminal are for the judge alone, so that the keeper lives to clean up.
    #[cfg(unix)]
    {
        use std::os::unix::process::CommandExt;
        keeper.process_group(0);
    }
    #[cfg(windows)]
    {
        use std::os::windows::process::CommandExt;
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        keeper.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }
    Ok(keeper)
}

/// If this process was started as a keeper, does that job and returns true.
pub fn serve_if_asked() -> bool {
    let all_arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, folder, marker, rest @ ..] = &all_arguments[..] else {
        return false;
    };
    if flag != FLAG {
        return false;
    }
    let (rules, [program, arguments @ ..]) = rules::split_off(rest) else {
        return false;
    };
    // Asked first, because another keeper may later remove the mark and fail to remove the rest.
    let may_remove_folder = scratch::is_ours(Path::new(folder));

    let ending = keep(program, arguments, &rules, marker);
    strays::end_all();
    if ending == Ending::JudgeIsGone && may_remove_folder {
        let _ = fs::remove_dir_all(folder);
    }
    true
}

/// Runs the program until the judge has no more use for it.
fn keep(program: &OsStr, arguments: &[OsString], rules: &[Rule], marker: &OsStr) -> Ending {
    let started = start(program, arguments, rules);
    // Windows removes no folder that a process stands in.
    let _ = env::set_current_dir(MAIN_SEPARATOR_STR);

    let (line_sender, lines) = mpsc::channel();
    let (ending_sender, endings) = mpsc::channel();
    thread::spawn(move || ending_sender.send(listen(&line_sender)));

    let mut child = match started {
        Ok(child) => child,
        Err(error) => {
            let name = program.display();
            say(marker, &format!("unable cannot start {name}: {error}"));
            return endings.recv().unwrap_or(Ending::JudgeIsGone);
        }
    };
    // On a thread of its own, because a solution may never read.
    if let Some(input) = child.stdin().take() {
        thread::spawn(move || pass_on(lines, input));
    }
    let ending = watch(child.as_mut(), &endings, marker);

    // The group, and then the process itself in case it has left the group.
    let _ = child.start_kill();
    let _ = child.inner_mut().start_kill();
    let _ = child.inner_mut().wait();
    ending
}

fn start(
    program: &OsStr,
    arguments: &[OsString],
    rules: &[Rule],
) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped());
    strays::adopt(&mut command);
    if !rules.is_empty() {
        landlock::confine(&mut command, rules)?;
    }

    let mut group = CommandWrap::from(command);
    #[cfg(unix)]
    group.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    group.wrap(process_wrap::std::JobObject);
    group.spawn()
}

/// Reads what the judge sends, up to its last line.
fn listen(lines: &Sender<Vec<u8>>) -> Ending {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin());
    loop {
        let mut line = Vec::new();
        let length = input.read_until(b'\n', &mut line).unwrap_or(0);
        if length == 0 {
            return Ending::JudgeIsGone;
        }
        if line == STOP.as_bytes() {
            return Ending::ToldToStop;
        }
        let _ = lines.send(line);
    }
}

fn pass_on(lines: Receiver<Vec<u8>>, mut input: ChildStdin) -> io::Result<()> {
    for line in lines {
        input.write_all(&line)?;
    }
    Ok(())
}

/// Waits for the ending. If the child exits before that, it tells the judge.
fn watch(child: &mut dyn ChildWrapper, endings: &Receiver<Ending>, marker: &OsStr) -> Ending {
    loop {
        if let Ok(ending) = endings.recv_timeout(POLL) {
            return ending;
        }
        if let Ok(Some(status)) = child.inner_mut().try_wait() {
            say(marker, &exit_message(status));
            return endings.recv().unwrap_or(Ending::JudgeIsGone);
        }
    }
}

/// Such as `exit 0`, or `exit signal: 9 (SIGKILL)`.
fn exit_message(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exit {code}"),
        None => format!("exit {status}"),
    }
}

/// Starts a new line first, as the child may have left one unfinished.
fn say(marker: &OsStr, message: &str) {
    let _ = writeln!(io::stdout(), "\n{} {message}", marker.display());
}
