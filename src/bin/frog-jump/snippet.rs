//! A parse error with the piece of text that it points at.

use frog_jump::ParseError;
use unicode_width::UnicodeWidthStr;

use crate::style;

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
        let before: String = clip(text[..span.start].chars().rev()).chars().rev().collect();
        let (fault, after) = (clip(text[span.clone()].chars()), clip(text[span.end..].chars()));
        (!span.is_empty()).then_some(Self { before, fault, after })
    }
}

fn clip(characters: impl Iterator<Item = char>) -> String {
    let mut line = characters.take_while(|character| !matches!(character, '\n' | '\r'));
    let shown: String = line.by_ref().take(CONTEXT).collect();
    style::printable(&shown) + line.next().map_or("", |_| "…")
}

/// The cause, the place in `source`, and a caret under the fault.
pub fn describe(error: &ParseError, text: &str, source: &str) -> String {
    let place = format!("{source}, line {}, column {}", error.line(), error.column());
    let mut message = format!("{}\n  {}", error.message(), style::quiet(format!("in {place}")));
    if let Some(Snippet { before, fault, after }) = Snippet::of(error, text) {
        let caret = style::bad("^".repeat(fault.width().max(1)));
        message += &format!("\n  {before}{fault}{after}\n  {}{caret}", " ".repeat(before.width()));
    }
    message
}
