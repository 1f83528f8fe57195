//! A second copy of our own program, which stands between the judge and each process that it starts.
//!
//! The judge may have children that it did not start, such as the `tee` of its shell, and it may be
//! killed with no chance to clean up. A keeper has neither trouble. All below it is its own to end,
//! and when the judge dies its input closes.
//!
//! It passes its input on, line by line. An empty line tells it to stop.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// The first argument of a keeper. The scratch folder, the marker and the command follow.
pub(super) const FLAG: &str = "--keep-for-the-judge";

const POLL: Duration = Duration::from_millis(4);

enum Order {
    Stop,
    JudgeIsGone,
}

/// If this process was started as a keeper, does that job and returns true.
pub fn serve_if_asked() -> bool {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, scratch, marker, program, arguments @ ..] = &arguments[..] else {
        return false;
    };
    if flag != FLAG {
        return false;
    }
    let is_ours = super::scratch::is_ours(scratch.as_ref());
    let say = |message: String| drop(writeln!(io::stdout(), "\n{} {message}", marker.display()));
    let mut child = start(program, arguments)
        .map_err(|error| {
            say(format!(
                "unable cannot start {}: {error}",
                program.display()
            ))
        })
        .ok();

    let (orders, order) = mpsc::channel();
    let (forward, lines) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || orders.send(listen(&forward)));
    // On a thread of its own, because a solution may never read.
    if let Some(mut input) = child.as_mut().and_then(|child| child.stdin().take()) {
        thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(&line)));
    }
    let mut has_exited = false;
    let order = loop {
        if let Ok(order) = order.recv_timeout(POLL) {
            break order;
        }
        if !has_exited
            && let Some(Ok(Some(status))) = child.as_mut().map(|child| child.inner_mut().try_wait())
        {
            has_exited = true;
            say(format!(
                "exit {}",
                status
                    .code()
                    .map_or(status.to_string(), |code| code.to_string())
            ));
        }
    };

    if let Some(mut child) = child {
        // The group, and then the process itself in case it has left the group.
        let _ = child.start_kill();
        let _ = child.inner_mut().start_kill();
        let _ = child.inner_mut().wait();
    }
    end_strays();
    if is_ours && matches!(order, Order::JudgeIsGone) {
        let _ = fs::remove_dir_all(scratch);
    }
    true
}

fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = Command::new(program);
    adopt_strays(command.args(arguments).stdin(Stdio::piped()));
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn listen(forward: &Sender<Vec<u8>>) -> Order {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin());
    loop {
        let mut line = Vec::new();
        match input.read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return Order::JudgeIsGone,
            Ok(_) if line == b"\n" => return Order::Stop,
            Ok(_) => drop(forward.send(line)),
        }
    }
}

/// Linux can hand us the orphans below us, and can kill the child if we are killed ourselves.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn adopt_strays(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    // SAFETY: each call only sets a flag on the process that makes it, and allocates nothing.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
}

#[cfg(target_os = "linux")]
fn end_strays() {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
    let us = Some(Pid::from_u32(std::process::id()));
    // Each round hands us the children of those that it kills.
    for _generation in 0..16 {
        let mut system = System::new();
        system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            ProcessRefreshKind::nothing().without_tasks(),
        );
        let strays = system
            .processes()
            .values()
            .filter(|process| process.parent() == us);
        if strays
            .filter(|stray| stray.kill())
            .map(sysinfo::Process::wait)
            .count()
            == 0
        {
            return;
        }
    }
}

/// Elsewhere only the process group, or on Windows the job, is within reach.
#[cfg(not(target_os = "linux"))]
fn adopt_strays(_: &mut Command) {}

#[cfg(not(target_os = "linux"))]
fn end_strays() {}
