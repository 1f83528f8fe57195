//! A change that a file needed before it would build or load. Every one is told to the user.

use std::ops::RangeInclusive;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub kind: RepairKind,
    /// The first and the last line that it touched, counted from 1.
    pub first_line: usize,
    pub last_line: usize,
    /// What it was about, in the file's own words. Each kind says what that is. It may be empty.
    pub subject: String,
    /// True only where we are sure that LeetCode would refuse the file as it stands.
    pub site_would_refuse: bool,
}

/// The names in JSON are released, and must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RepairKind {
    /// Tests or a `main` were left out, as they do not build, fail, or never end.
    OwnTests,
    /// The subject is the name that a later version defines again.
    EarlierVersion,
    /// A line that places the file in a larger project was left out. The subject is its text.
    PackageLine,
    /// The subject is the text of an import that fails here, and that the solution can do without.
    UnneededImport,
    /// The subject is a field, a class or an annotation that the solution does not use, and that
    /// needs something that is not here.
    UnusedCode,
    /// The subject is the Python 2 that was read as Python 3, such as `print` or `xrange`.
    #[serde(rename = "python_2")]
    Python2,
    /// It builds only in Rust's edition 2021. The line is where edition 2024 first complains.
    OlderEdition,
    /// The subject is the method, which was made public.
    PrivateMethod,
    /// Java or Python methods with no class around them were put in a `class Solution`.
    MissingClass,
    /// Python that was indented as a whole was moved to the margin.
    Indented,
    MarkdownFence,
    LineNumbers,
    /// Spaces that only look like spaces, as web pages have, were made plain.
    NoBreakSpaces,
}

impl Repair {
    pub fn new(kind: RepairKind, lines: RangeInclusive<usize>, subject: &str) -> Self {
        Self {
            kind,
            first_line: *lines.start(),
            last_line: *lines.end(),
            subject: subject.to_owned(),
            site_would_refuse: false,
        }
    }
}
