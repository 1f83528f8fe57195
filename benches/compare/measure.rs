//! The time and memory of a whole process.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A command is stopped after this much processor time.
pub const PATIENCE_SECONDS: u64 = 10;

const MOST_RUNS: usize = 15;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub mebibytes: f64,
}

/// The fastest of several runs, or `None` if the command ran out of time or memory.
pub fn best_of_runs(command: &mut Command, output: &Path) -> Option<Cost> {
    let started = Instant::now();
    let mut costs = Vec::new();
    while costs.len() < MOST_RUNS && started.elapsed() < TIME_FOR_REPEATS {
        let output = File::create(output).expect("the scratch folder is writable");
        costs.push(run_once(command.stdout(output).stderr(Stdio::null()))?);
    }
    costs.into_iter().min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds))
}

/// Called by a baseline on itself, since some would run for hours or fill the machine.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn limit_this_process() {
    for (resource, most) in
        [(libc::RLIMIT_CPU, PATIENCE_SECONDS), (libc::RLIMIT_AS, 16 << 30), (libc::RLIMIT_CORE, 0)]
    {
        // SAFETY: the pointer is to a live value of the right type.
        unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }) };
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn run_once(command: &mut Command) -> Option<Cost> {
    let started = Instant::now();
    let id = command.spawn().expect("the command starts").id();
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are to live values.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::wait4(id as libc::pid_t, &raw mut status, 0, &raw mut usage);
        usage
    };
    let units_per_mebibyte = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    (status == 0).then(|| Cost {
        milliseconds: started.elapsed().as_secs_f64() * 1e3,
        mebibytes: usage.ru_maxrss as f64 / f64::from(units_per_mebibyte),
    })
}

#[cfg(not(unix))]
pub fn limit_this_process() {}

#[cfg(not(unix))]
fn run_once(_: &mut Command) -> Option<Cost> {
    unimplemented!("the benchmark measures processes with wait4, which needs Unix")
}
