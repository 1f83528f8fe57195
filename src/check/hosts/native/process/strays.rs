//! A stray is a process that a solution started, and that has left its process group.
//!
//! Only Linux lets a keeper find them. Elsewhere the group, or on Windows the job, is all that is
//! within reach.

use std::process::Command;

/// Has the orphans below us handed to us, and has `command` killed if we are killed ourselves.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn adopt(command: &mut Command) {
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

/// Kills our children in rounds, as each round hands us the children of those that it kills.
#[cfg(target_os = "linux")]
pub fn end_all() {
    const MOST_ROUNDS: usize = 16;
    let us = sysinfo::Pid::from_u32(std::process::id());
    for _ in 0..MOST_ROUNDS {
        let mut has_killed = false;
        for process in super::usage::list_processes().processes().values() {
            if process.parent() == Some(us) && process.kill() {
                process.wait();
                has_killed = true;
            }
        }
        if !has_killed {
            return;
        }
    }
}

/// Puts us in a job that Windows ends when we end, however that comes. Our children inherit it.
#[cfg(windows)]
pub fn adopt(_: &mut Command) {
    let mut limits = win32job::ExtendedLimitInfo::new();
    limits.limit_kill_on_job_close();
    if let Ok(job) = win32job::Job::create_with_limit_info(&limits) {
        let _ = job.assign_current_process();
        // Keep the handle open: closing it would end this process.
        job.into_handle();
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
pub fn adopt(_: &mut Command) {}

#[cfg(not(target_os = "linux"))]
pub fn end_all() {}
