//! What a file looks like, mostly from its name.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::languages;
use crate::check::source::Language;

const NOT_SOLUTIONS: [&str; 7] = [
    "node_modules",
    "target",
    "venv",
    "site-packages",
    "__pycache__",
    "__MACOSX",
    "__init__.py",
];
/// A header is checked if it is named, but in a folder it is more likely to be a helper.
const HEADERS: [&str; 2] = ["h", "hpp"];
const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "gz", "tgz", "tar", "jar"];
const OTHER_LANGUAGES: [&str; 7] = ["c", "cs", "kt", "rb", "swift", "php", "scala"];

/// What Notepad adds to a name. A second upload gets its number before that: `frog.py-1.txt`, `frog.py (1).txt`.
static ADDED_ENDING: LazyLock<Regex> =
    LazyLock::new(|| any_of(&[r"(?i)(?:-\d+| ?\(\d+\))?\.txt$"]));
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

/// `frog.py.txt` is Python too.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    languages::of(Path::new(&name_as_meant(path)))
}

pub fn is_header(path: &Path) -> bool {
    has_ending(Path::new(&name_as_meant(path)), &HEADERS)
}

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

/// For a file that looks like someone's work, in a form that the judge cannot run. It follows "it".
pub fn why_it_cannot_run(path: &Path) -> Option<String> {
    let without_ending = Path::new(path.file_stem().unwrap_or_default());
    if has_ending(path, &["ipynb"]) {
        Some("is a notebook: hand in the solution alone, as a .py file".to_owned())
    } else if has_ending(path, &OTHER_ARCHIVES) {
        Some(
            "is an archive that the judge cannot open: hand in the code itself, or a .zip"
                .to_owned(),
        )
    } else if has_ending(path, &OTHER_LANGUAGES) || languages::of(without_ending).is_some() {
        Some(in_no_known_language())
    } else {
        None
    }
}

/// It follows "it".
pub fn in_no_known_language() -> String {
    let endings = languages::endings();
    format!("is in no language that the judge knows: the name must end in one of {endings}")
}

pub fn is_named_like_a_test(path: &Path) -> bool {
    TEST_NAME.is_match(&name_as_meant(path))
}

pub fn defines_a_solution(contents: &[u8]) -> bool {
    DEFINES_A_SOLUTION.is_match(&String::from_utf8_lossy(contents))
}

fn name_as_meant(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    ADDED_ENDING.replace(&name, "").into_owned()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    endings
        .iter()
        .any(|ending| own.eq_ignore_ascii_case(ending))
}
