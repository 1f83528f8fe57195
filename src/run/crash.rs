//! What a dead process's last words mean.

use super::source::pattern;
use crate::judge::Reply;

const OUT_OF_MEMORY: [&str; 8] = [
    "out of memory",
    "out-of-memory",
    "allocation-size-too-big",
    "exceeds maximum supported size",
    "memory allocation of",
    "cannot allocate memory",
    "bad_alloc",
    "invalid table size",
];

const OPENING_OF_A_CRASH: &str = r"/\S+:\d+: .*[Aa]ssertion|terminate called|libc\+\+abi: |={20}|AddressSanitizer:|\S+: runtime error: |runtime: |fatal error: |thread '.*' .*has overflowed|memory allocation of|<--- Last few GCs";

/// Runtimes print pages. Keep the opening lines, and the places in the solution `source_name`.
pub fn explain(output: &str, status: &str, source_name: &str) -> Reply {
    if OUT_OF_MEMORY
        .iter()
        .any(|sign| output.to_lowercase().contains(sign))
    {
        return Reply::OutOfMemory;
    }
    let lines = output
        .lines()
        .map(str::trim)
        .filter(|line| line.contains(char::is_alphabetic));
    let telling = lines.clone().find(|line| {
        [
            "rror:",
            "overflow",
            "what():",
            "Assertion",
            "libc++abi",
            "ERROR:",
        ]
        .iter()
        .any(|sign| line.contains(sign))
    });
    let mut summary = vec![match telling.or(lines.clone().next()) {
        // The library's own words are a screenful of templates.
        _ if output.contains("__n < this->size()") || output.contains("__n < size()") => {
            "An index is out of range.".to_owned()
        }
        Some(line) => without_noise(line).to_owned(),
        None => ending(status),
    }];
    for line in line_numbers(output, source_name) {
        let place = format!("  at {source_name}:{line}");
        if !summary.contains(&place) && summary.len() <= 3 {
            summary.push(place);
        }
    }
    Reply::Error(summary.join("\n"))
}

/// The part of `output` before a runtime's report of a crash, if it has one.
pub fn prints_before(output: &str) -> Option<&str> {
    let opening = pattern(OPENING_OF_A_CRASH).find(output)?;
    Some(&output[..opening.start()])
}

/// Each `N` of `source_name:N` in `text`.
pub fn line_numbers(text: &str, source_name: &str) -> Vec<usize> {
    let number = |after: &str| {
        after
            .split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    text.split(&format!("{source_name}:"))
        .skip(1)
        .filter_map(number)
        .collect()
}

/// Leaves out paths, process numbers and addresses.
fn without_noise(line: &str) -> &str {
    let start = ["Assertion", "AddressSanitizer", "runtime error"]
        .iter()
        .find_map(|opening| line.find(opening));
    let line = &line[start.unwrap_or(0)..];
    line.split(" on ")
        .next()
        .filter(|_| line.starts_with("AddressSanitizer"))
        .unwrap_or(line)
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
