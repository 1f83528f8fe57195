//! What a dead process's last words mean.

use crate::check::judge::Reply;
use crate::check::source::{line_numbers, pattern};

/// In lower case.
const OUT_OF_MEMORY: [&str; 9] = [
    "out of memory",
    "out-of-memory",
    "allocation-size-too-big",
    "exceeds maximum supported size",
    "memory allocation of",
    "cannot allocate memory",
    "bad_alloc",
    // With 32 bits, a vector refuses any size past 2 GiB.
    "length_error was thrown",
    "invalid table size",
];
/// The checked C++ libraries say this in a screenful of templates.
const INDEX_OUT_OF_RANGE: [&str; 2] = ["__n < this->size()", "__n < size()"];
/// A line with one of these names the cause of a crash.
const SIGNS_OF_THE_CAUSE: [&str; 8] = [
    "rror:",
    "overflow",
    "what():",
    "Assertion",
    "assertion",
    "was thrown",
    "libc++abi",
    "ERROR:",
];
/// How each runtime starts its report of a crash.
const OPENINGS_OF_A_CRASH: [&str; 4] = [
    // The C++ libraries.
    r"/\S+:\d+: .*[Aa]ssertion|terminate called|libc\+\+abi: |\w+ was thrown in ",
    // The sanitizers.
    r"={20}|AddressSanitizer:|\S+: runtime error: ",
    // Go, and Node.js.
    r"runtime: |fatal error: |<--- Last few GCs",
    // Rust.
    r"thread '.*' .*has overflowed|memory allocation of",
];
const MOST_PLACES: usize = 3;

/// Runtimes print pages. This keeps the cause, and the places in the solution `source_name`.
pub fn explain(output: &str, status: &str, source_name: &str) -> Reply {
    let lower_case = output.to_lowercase();
    if OUT_OF_MEMORY.iter().any(|sign| lower_case.contains(sign)) {
        return Reply::OutOfMemory;
    }
    let mut summary = vec![cause(output).unwrap_or_else(|| ending(status))];
    for line in line_numbers(output, source_name) {
        let place = format!("  at {source_name}:{line}");
        if !summary.contains(&place) && summary.len() <= MOST_PLACES {
            summary.push(place);
        }
    }
    Reply::Error(summary.join("\n"))
}

/// The part of `output` before a runtime's report of a crash, if it has one.
pub fn prints_before(output: &str) -> Option<&str> {
    let opening = pattern(&OPENINGS_OF_A_CRASH.join("|")).find(output)?;
    Some(&output[..opening.start()])
}

fn cause(output: &str) -> Option<String> {
    if INDEX_OUT_OF_RANGE.iter().any(|sign| output.contains(sign)) {
        return Some("An index is out of range.".to_owned());
    }
    let has_words = |line: &&str| line.contains(char::is_alphabetic);
    let lines: Vec<&str> = output.lines().map(str::trim).filter(has_words).collect();
    let telling = lines
        .iter()
        .find(|line| SIGNS_OF_THE_CAUSE.iter().any(|sign| line.contains(sign)));
    telling
        .or(lines.first())
        .map(|line| without_noise(line).to_owned())
}

/// Leaves out paths, process numbers and addresses.
fn without_noise(line: &str) -> &str {
    let openings = ["Assertion", "AddressSanitizer", "runtime error"];
    let start = openings.iter().find_map(|opening| line.find(opening));
    let line = &line[start.unwrap_or(0)..];
    match line.split_once(" on ") {
        Some((fault, _address)) if line.starts_with("AddressSanitizer") => fault,
        _ => line,
    }
}

/// `status` is an exit code, or the system's words for a signal.
fn ending(status: &str) -> String {
    match status.parse::<i32>() {
        Ok(code @ 0..) => {
            format!("It ended the program, with exit code {code}, and did not return.")
        }
        // Windows tells of a crash by a code such as 0xC0000005.
        Ok(code) => format!("It crashed, with code {code:#X}."),
        Err(_) => format!("It crashed, with {status}."),
    }
}
