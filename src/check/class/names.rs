//! What an entry of a folder looks like, mostly from its name.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::languages;
use crate::puzzle::text::words::printable;

const NOT_SOLUTIONS: [&str; 6] = [
    "node_modules",
    "target",
    "venv",
    "__pycache__",
    "__MACOSX",
    "__init__.py",
];
/// A header is checked if it is named, but in a folder it is more likely to be a helper.
const HEADERS: [&str; 2] = ["h", "hpp"];
/// How work is handed in that the judge cannot run.
const UNRUNNABLE: [&str; 15] = [
    "ipynb", "zip", "rar", "7z", "gz", "tgz", "tar", "jar", "c", "cs", "kt", "rb", "swift", "php",
    "scala",
];

static TEST_NAME: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r"^[Tt]ests?[_.A-Z]",       // test_frog.py, TestFrog.java
        r"^conftest\.",             // conftest.py
        r"[_.](?:test|spec)\.\w+$", // frog_test.go, frog.spec.ts
        r"Tests?\.\w+$",            // FrogTest.java
    ])
});
static DEFINES_A_SOLUTION: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        // def can_cross(
        r"(?i)\b(?:def|fn|func|function|bool|boolean)\s+can_?cross\s*\(",
        // canCross = function
        r"(?i)\bcan_?cross\s*=\s*(?:function|\()",
    ])
});

fn any_of(patterns: &[&str]) -> Regex {
    Regex::new(&patterns.join("|")).expect("our own patterns are valid")
}

/// A hidden file, or something that a tool has made.
pub fn is_skipped(name: &OsStr) -> bool {
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    is_hidden || NOT_SOLUTIONS.iter().any(|skipped| name == *skipped)
}

pub fn is_solution(path: &Path) -> bool {
    path.is_file() && has_language(path) && !has_ending(path, &HEADERS)
}

/// Such as `frog.zip` or `frog.py.txt`.
pub fn is_unrunnable_work(path: &Path) -> bool {
    let without_ending = Path::new(path.file_stem().unwrap_or_default());
    has_ending(path, &UNRUNNABLE) || has_language(without_ending)
}

/// Named like a test, and with no solution of its own.
pub fn is_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !TEST_NAME.is_match(&name) || !path.is_file() {
        return false;
    }
    let Ok(bytes) = fs::read(path) else {
        return false;
    };
    !DEFINES_A_SOLUTION.is_match(&String::from_utf8_lossy(&bytes))
}

fn has_language(path: &Path) -> bool {
    languages::of(path).is_some()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    endings
        .iter()
        .any(|ending| own.eq_ignore_ascii_case(ending))
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
