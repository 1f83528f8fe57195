//! Ends the processes that a solution started outside its own group.
//!
//! Linux can hand a process its orphaned descendants. Other systems cannot, so there only the group is killed.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Make one before a solution runs, and drop it once every `Process` is gone.
pub struct Strays;

impl Strays {
    pub fn adopt() -> Self {
        // SAFETY: this call only sets a flag on our own process.
        #[cfg(target_os = "linux")]
        #[allow(unsafe_code)]
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
        };
        Self
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        let us = Some(Pid::from_u32(std::process::id()));
        // Each round hands us the children of those that it kills.
        for _generation in 0..16 {
            let mut system = System::new();
            system.refresh_processes_specifics(
                ProcessesToUpdate::All,
                true,
                ProcessRefreshKind::nothing().without_tasks(),
            );
            let strays = system.processes().values().filter(|process| process.parent() == us);
            if strays.filter(|stray| stray.kill()).map(sysinfo::Process::wait).count() == 0 {
                return;
            }
        }
    }
}
