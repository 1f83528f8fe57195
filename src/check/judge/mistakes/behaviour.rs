//! What a call does, as far as it can be told from outside and in any language.

use crate::check::judge::runner::Reply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Returns(bool),
    ReturnsNothing,
    /// Such as a number, a set or a string, which its author means as this.
    ReturnsOther(bool),
    OutOfRange,
    EndlessRecursion,
    /// Adds to a set while looping over it.
    DisturbsLoop,
    /// Runs out of time or memory, or fails to allocate.
    TooBig,
    Other,
}

// What runtimes say, in lower case.
const SIGNS_OF_ENDLESS_RECURSION: &[&str] = &[
    "recursion",
    "stackoverflow",
    "stack overflow",
    "stack-overflow",
    "overflowed its stack",
    "call stack",
];
const SIGNS_OF_TOO_BIG: &[&str] = &[
    "negativearraysize",
    "array length",
    "capacity overflow",
    "max_size",
    "bad_array_new_length",
];
const SIGNS_OF_OUT_OF_RANGE: &[&str] = &[
    "out of range",
    "out of bounds",
    "outofbounds",
    "buffer-overflow",
    "_m_range_check",
    "out_of_range",
];
const SIGNS_OF_A_DISTURBED_LOOP: &[&str] =
    &["changed size during iteration", "concurrentmodification"];

/// How languages write the lack of a result.
const NOTHING: [&str; 4] = ["None", "undefined", "null", "()"];
/// Results that are no boolean, but that their author means as false.
const MEANT_AS_FALSE: [&str; 6] = ["0", "set()", "[]", "{}", "'false'", "'False'"];

impl Behaviour {
    pub fn of(reply: &Reply) -> Self {
        match reply {
            Reply::Boolean(answer) => Self::Returns(*answer),
            Reply::NotBoolean(text) => Self::of_other_result(text),
            Reply::ByTruth { text, truth } => Self::of_result_by_truth(text, *truth),
            Reply::OutOfTime | Reply::OutOfMemory => Self::TooBig,
            Reply::Error(text) => Self::of_error(text),
            Reply::DoesNotCompile(_) | Reply::NotTried => Self::Other,
        }
    }

    fn of_other_result(text: &str) -> Self {
        if NOTHING.contains(&text) {
            return Self::ReturnsNothing;
        }
        Self::ReturnsOther(!MEANT_AS_FALSE.contains(&text))
    }

    /// It passes for a boolean only if its author surely meant its truth. `'no'`, `-1` and
    /// `[False]` are all true by accident, and say nothing of how the solution searches.
    fn of_result_by_truth(text: &str, truth: bool) -> Self {
        let is_meant = if truth {
            text == "1" || is_set_of_numbers(text)
        } else {
            text != "None"
        };
        if is_meant {
            Self::Returns(truth)
        } else {
            Self::of_other_result(text)
        }
    }

    fn of_error(text: &str) -> Self {
        // Later lines hold the user's own names.
        let cause = text.lines().next().unwrap_or_default().to_lowercase();
        let has_any = |signs: &[&str]| signs.iter().any(|sign| cause.contains(sign));
        if has_any(SIGNS_OF_ENDLESS_RECURSION) {
            Self::EndlessRecursion
        } else if has_any(SIGNS_OF_TOO_BIG) {
            Self::TooBig
        } else if has_any(SIGNS_OF_OUT_OF_RANGE) {
            Self::OutOfRange
        } else if has_any(SIGNS_OF_A_DISTURBED_LOOP) {
            Self::DisturbsLoop
        } else {
            Self::Other
        }
    }
}

/// Such as `{2, 3}`, the arrivals on the last stone.
fn is_set_of_numbers(text: &str) -> bool {
    let Some(items) = text.strip_prefix('{') else {
        return false;
    };
    let mut items = items.trim_end_matches('}').split(", ");
    items.all(|item| item.parse::<u64>().is_ok())
}
