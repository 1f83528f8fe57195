//! Reads what a compiler or a runtime said. The patterns that differ by language are in its [`Language`].
//!
//! A [`Trouble`] has what the repairs go by, and [`Lacks`] what may excuse a failure that no repair mends.

mod causes;
mod compiler;
mod lacks;

pub use causes::with_cause;
pub use compiler::about_the_file;
pub use lacks::Lacks;

use super::fitting::LOOP_WATCH;
use super::language::Language;
use super::patterns::{captured, pattern};
use super::trouble::{Stage, Trouble};

/// How the compilers say that a name is defined twice.
const DEFINED_TWICE: &str = concat!(
    "redefinition|redeclar|cannot be overloaded|duplicate|twice|multiple times",
    "|already (?:defined|been declared)|conflicting",
);
/// As Python says of `from collections import defaultdic`.
const NO_SUCH_MEMBER: &str = r"cannot import name '(\w+)'";
const UNEXPECTED_INDENT: &str = "IndentationError: unexpected indent";

impl Trouble {
    /// `text` is the error, if there is one.
    pub fn new(stage: Stage, text: &str, language: &Language) -> Self {
        let mut lines = line_numbers(text, &language.source_name());
        if stage == Stage::Loading {
            // The statement that was running is the outermost frame, which comes last.
            lines.reverse();
        }
        let first_error = first_error(text);
        let undefined_names = captured(language.unknown_name, text);
        Self {
            text: text.to_owned(),
            lines,
            stage,
            first_error: first_error.to_owned(),
            lacks_a_name: pattern(language.unknown_name).is_match(first_error),
            repeats_a_name: pattern(DEFINED_TWICE).is_match(first_error),
            undefined_names: undefined_names.into_iter().map(str::to_owned).collect(),
            missing_member: captured(NO_SUCH_MEMBER, text)
                .first()
                .map(|&name| name.to_owned()),
            is_unexpected_indent: text.starts_with(UNEXPECTED_INDENT),
            is_in_loop_watch: text.contains(LOOP_WATCH),
        }
    }
}

fn first_error(text: &str) -> &str {
    let mut breaks = text.match_indices('\n').map(|(at, _)| at);
    let end = breaks.find(|&at| !text[at + 1..].starts_with(' '));
    &text[..end.unwrap_or(text.len())]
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

/// The line of a complaint that says the most.
pub fn gist(complaint: &str) -> &str {
    let error = complaint.lines().find(|line| line.contains("rror"));
    error
        .or(complaint.lines().next())
        .unwrap_or_default()
        .trim()
}
