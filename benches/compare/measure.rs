//! The time and memory of a whole process.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A command is stopped after this much processor time.
pub const PATIENCE_SECONDS: u64 = 10;

const ROUNDS: usize = 25;
/// A command sits out the later rounds once it has run for this long.
const TIME_FOR_EACH: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Cost {
    pub milliseconds: f64,
    pub mebibytes: f64,
    /// The start of what it printed.
    pub output: Vec<u8>,
}

/// The fastest run of each command, or `None` if it ran out of time or memory.
///
/// They take turns, so that a machine whose speed drifts treats them all alike.
pub fn race<const COUNT: usize>(
    mut commands: [Command; COUNT],
    output: &Path,
) -> [Option<Cost>; COUNT] {
    let mut best: [Option<Cost>; COUNT] = [const { None }; COUNT];
    let mut spent = [Duration::ZERO; COUNT];
    for _ in 0..ROUNDS {
        for ((command, best), spent) in commands.iter_mut().zip(&mut best).zip(&mut spent) {
            if *spent < TIME_FOR_EACH {
                let started = Instant::now();
                let cost = run_into(command, output).expect("the scratch folder is usable");
                *spent += if cost.is_some() {
                    started.elapsed()
                } else {
                    TIME_FOR_EACH
                };
                *best = best
                    .take()
                    .into_iter()
                    .chain(cost)
                    .min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
            }
        }
    }
    best
}

fn run_into(command: &mut Command, file: &Path) -> io::Result<Option<Cost>> {
    let measured = run_once(command.stdout(File::create(file)?).stderr(Stdio::null()));
    let mut output = Vec::new();
    File::open(file)?.take(1 << 16).read_to_end(&mut output)?;
    Ok(measured.map(|(milliseconds, mebibytes)| Cost {
        milliseconds,
        mebibytes,
        output,
    }))
}

/// Called by a baseline on itself, since some would run for hours or fill the machine.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn limit_this_process() {
    for (resource, most) in [
        (libc::RLIMIT_CPU, PATIENCE_SECONDS),
        (libc::RLIMIT_AS, 16 << 30),
        (libc::RLIMIT_CORE, 0),
    ] {
        // SAFETY: the pointer is to a live value of the right type.
        unsafe {
            libc::setrlimit(
                resource,
                &libc::rlimit {
                    rlim_cur: most,
                    rlim_max: most,
                },
            )
        };
    }
}

/// Milliseconds and peak MiB.
#[cfg(unix)]
#[allow(unsafe_code)]
fn run_once(command: &mut Command) -> Option<(f64, f64)> {
    let started = Instant::now();
    let id = command.spawn().expect("the command starts").id();
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are to live values.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::wait4(id as libc::pid_t, &raw mut status, 0, &raw mut usage);
        usage
    };
    let units_per_mebibyte = if cfg!(target_os = "macos") {
        1 << 20
    } else {
        1 << 10
    };
    let mebibytes = usage.ru_maxrss as f64 / f64::from(units_per_mebibyte);
    (status == 0).then(|| (started.elapsed().as_secs_f64() * 1e3, mebibytes))
}

#[cfg(not(unix))]
pub fn limit_this_process() {}

#[cfg(not(unix))]
fn run_once(_: &mut Command) -> Option<(f64, f64)> {
    unimplemented!("the benchmark measures processes with wait4, which needs Unix")
}
