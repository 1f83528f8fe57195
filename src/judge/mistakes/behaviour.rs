//! What a call does, as far as it can be told from outside and in any language.

use crate::judge::runner::Reply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Returns(bool),
    ReturnsNothing,
    /// Such as a number or a set, which counts as this in a condition.
    ReturnsOther(bool),
    OutOfRange,
    EndlessRecursion,
    /// Adds to a set while looping over it.
    DisturbsLoop,
    /// Runs out of time or memory, or fails to allocate.
    TooBig,
    Other,
}

/// What runtimes say, in lower case.
const SIGNS: [(Behaviour, &[&str]); 4] = [
    (
        Behaviour::EndlessRecursion,
        &[
            "recursion",
            "stackoverflow",
            "stack overflow",
            "stack-overflow",
            "overflowed its stack",
            "call stack",
        ],
    ),
    (
        Behaviour::TooBig,
        &[
            "negativearraysize",
            "array length",
            "capacity overflow",
            "max_size",
            "bad_array_new_length",
        ],
    ),
    (
        Behaviour::OutOfRange,
        &[
            "out of range",
            "out of bounds",
            "outofbounds",
            "buffer-overflow",
            "_m_range_check",
        ],
    ),
    (
        Behaviour::DisturbsLoop,
        &["changed size during iteration", "concurrentmodification"],
    ),
];

impl Behaviour {
    pub fn of(reply: &Reply) -> Self {
        match reply {
            Reply::Boolean(answer) => Self::Returns(*answer),
            Reply::NotBoolean(text) => match &text[..] {
                "None" | "undefined" | "null" | "()" => Self::ReturnsNothing,
                text => Self::ReturnsOther(!matches!(
                    text,
                    "0" | "set()" | "[]" | "{}" | "'false'" | "'False'"
                )),
            },
            Reply::OutOfTime | Reply::OutOfMemory => Self::TooBig,
            Reply::Error(text) => {
                // Later lines hold the user's own names.
                let cause = text.lines().next().unwrap_or_default().to_lowercase();
                SIGNS
                    .iter()
                    .find(|(_, signs)| signs.iter().any(|sign| cause.contains(sign)))
                    .map_or(Self::Other, |found| found.0)
            }
            Reply::DoesNotCompile(_) => Self::Other,
        }
    }
}
