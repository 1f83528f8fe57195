//! The piece of text that a parse error points at.

use super::words::printable;
use crate::ParseError;

/// A line can be megabytes long, so only this many characters show on each side of the fault.
const CONTEXT: usize = 24;

/// The fault between its neighbours on the line.
#[derive(serde::Serialize)]
pub struct Snippet {
    pub before: String,
    pub fault: String,
    pub after: String,
}

impl Snippet {
    /// `None` if the error is about the text as a whole.
    pub fn of(error: &ParseError, text: &str) -> Option<Self> {
        let span = error.span();
        let before: String = clip(text[..span.start].chars().rev())
            .chars()
            .rev()
            .collect();
        let (fault, after) = (
            clip(text[span.clone()].chars()),
            clip(text[span.end..].chars()),
        );
        (!span.is_empty()).then_some(Self {
            before,
            fault,
            after,
        })
    }
}

fn clip(characters: impl Iterator<Item = char>) -> String {
    let mut line = characters.take_while(|character| !matches!(character, '\n' | '\r'));
    let shown: String = line.by_ref().take(CONTEXT).collect();
    printable(&shown) + line.next().map_or("", |_| "…")
}
