//! Code that makes a list without listing it. To pass over it would drop a river in silence.

use super::error::{Fault, Reason, quote};
use super::expression::REACH;
use super::token::{InputToken, ends_with_any, last_name};

/// Refuses `range(n)` and the like, if `word` starts one. `text` is the whole text.
pub(super) fn refuse_call(word: InputToken, text: &str) -> Result<(), Fault> {
    let (before, after) = text.split_at(word.span().end);
    if !after.starts_with(['(', ')']) {
        return Ok(());
    }
    let line = first_line(after);
    let has = |parts: &[&str]| parts.iter().any(|part| line.contains(part));
    let length = line.find(')').map_or(line.len(), |at| at + 1);
    let name = last_name(word.text);
    let makes_a_list = match name {
        // Rust's `(0..n).collect()`.
        _ if line.starts_with(')') => word.text.contains("..") && has(&[".collect", ".to"]),
        // In Java a stream up to `n` is as often a loop.
        _ if word.text.contains("Stream.range") => {
            has(&[".to", ".boxed"]) || !line[..length].contains(char::is_alphabetic)
        }
        "range" | "xrange" => !before.ends_with(" in reversed(range"),
        "arange" | "linspace" | "seq" | "iota" | "cumsum" | "accumulate" => true,
        "from" | "Range" => ends_with_any(before, &["Array.from", "Enumerable.Range"]),
        "Array" | "IntArray" => has(&[".keys(", ".map(", ".fill(0", ") {"]),
        "list" | "tuple" | "sorted" => has(&[" for ", "(map(", "(filter(", "(reversed("]),
        "reversed" | "map" | "filter" => has(&["([0", " [0", ",[0"]),
        "repeat" => line.starts_with("(0,"),
        _ => false,
    };
    let span = word.start..before.len() + length;
    if makes_a_list {
        return Err(Reason::Call(quote(&text[span.clone()])).at(span));
    }
    Ok(())
}

/// Refuses the list at `opening`, if `word` in it is the `for` of `[i for i in …]`.
pub(super) fn refuse_comprehension(
    opening: InputToken,
    word: InputToken,
    text: &str,
) -> Result<(), Fault> {
    if word.text == "for" && first_line(&text[word.start..]).contains(" in ") {
        return Err(Reason::ListInExpression.at(opening.start..word.span().end));
    }
    Ok(())
}

fn first_line(text: &str) -> &str {
    let near = &text[..text.floor_char_boundary(REACH)];
    near.lines().next().unwrap_or_default()
}
