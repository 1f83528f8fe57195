//! A parse error with the piece of text that it points at.

use frog_jump::ParseError;
use frog_jump::puzzle::text::snippet::Snippet;
use unicode_width::UnicodeWidthStr;

use crate::style;

/// The cause, the place in `source`, and a caret under the fault.
pub fn describe(error: &ParseError, text: &str, source: &str) -> String {
    let place = format!("{source}, line {}, column {}", error.line(), error.column());
    let mut message = format!(
        "{}\n  {}",
        error.message(),
        style::quiet(format!("in {place}"))
    );
    if let Some(Snippet {
        before,
        fault,
        after,
    }) = Snippet::of(error, text)
    {
        let caret = style::bad("^".repeat(fault.width().max(1)));
        message += &format!(
            "\n  {before}{fault}{after}\n  {}{caret}",
            " ".repeat(before.width())
        );
    }
    message
}
