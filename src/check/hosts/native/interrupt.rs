//! Ctrl-C becomes an error, so that processes and scratch folders go as their owners are dropped.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn listen() -> Result<()> {
    let is_under_nohup = ignore_hangups();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    if is_under_nohup {
        ignore_hangups();
    }
    Ok(())
}

/// Returns whether they were ignored before.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore_hangups() -> bool {
    // SAFETY: this installs no handler, so no code of ours runs in one.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hangups() -> bool {
    false
}

pub fn has_come() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(super) fn check() -> Result<()> {
    ensure!(!has_come(), "interrupted");
    Ok(())
}
