//! Where a string, a character or a regular expression ends, in each language.

use super::{CodeToken, Syntax, TokenKind};

/// The length of the literal that `rest` starts with, if it starts with one.
pub fn literal_length(rest: &str, syntax: Syntax, previous: Option<&CodeToken>) -> Option<usize> {
    use Syntax::{Cpp, Go, Java, Python, Rust, Script};
    match (syntax, rest.as_bytes()) {
        (Python | Java, [b'"', b'"', b'"', ..]) => Some(over_many_lines(rest, "\"\"\"")),
        (Python, [b'\'', b'\'', b'\'', ..]) => Some(over_many_lines(rest, "'''")),
        (Rust, [b'"', ..]) => Some(over_many_lines(rest, "\"")),
        (Script, [b'`', ..]) => Some(over_many_lines(rest, "`")),
        (_, [b'"', ..]) | (Python | Script, [b'\'', ..]) => Some(on_one_line(rest)),
        (_, [b'\'', ..]) => character_length(rest),
        (Script, [b'/', ..]) if !ends_a_value(previous) => Some(on_one_line(rest)),
        (Go, [b'`', ..]) => Some(raw_length(rest, 1, "`")),
        // As in R"end(text)end".
        (Cpp, [b'R', b'"', ..]) => {
            let opening = rest.bytes().take(20).position(|byte| byte == b'(')?;
            Some(raw_length(
                rest,
                opening,
                &format!("){}\"", &rest[2..opening]),
            ))
        }
        // As in r#"text"#.
        (Rust, [b'r', after @ ..]) => {
            let hashes = after.iter().take_while(|&&byte| byte == b'#').count();
            let closing = format!("\"{}", "#".repeat(hashes));
            (after.get(hashes) == Some(&b'"')).then(|| raw_length(rest, hashes + 2, &closing))
        }
        _ => None,
    }
}

/// After a value, a slash divides. Anywhere else it starts a regular expression.
fn ends_a_value(previous: Option<&CodeToken>) -> bool {
    previous.is_some_and(|token| match token.kind {
        TokenKind::Symbol => matches!(token.text, ")" | "]" | "}" | "+" | "-"),
        _ => token.text != "return",
    })
}

/// Up to the next mark like the first. If there is none, the line's end stops it.
fn on_one_line(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let mut at = 1;
    // In a regular expression, a slash between square brackets ends nothing.
    let mut is_in_set = false;
    while at < bytes.len() {
        match bytes[at] {
            b'\n' => return at,
            b'\\' => at += 1,
            b'[' => is_in_set = bytes[0] == b'/',
            b']' => is_in_set = false,
            mark if mark == bytes[0] && !is_in_set => return at + 1,
            _ => {}
        }
        at += 1;
    }
    rest.len()
}

fn over_many_lines(rest: &str, quote: &str) -> usize {
    let bytes = rest.as_bytes();
    let mut at = quote.len();
    while at < bytes.len() {
        if bytes[at..].starts_with(quote.as_bytes()) {
            return at + quote.len();
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    rest.len()
}

/// Of a string in which a backslash is only a backslash.
fn raw_length(rest: &str, opening_length: usize, closing: &str) -> usize {
    match rest[opening_length..].find(closing) {
        Some(at) => opening_length + at + closing.len(),
        None => rest.len(),
    }
}

/// A quote that starts no character is a Rust lifetime, or a C++ separator as in 1'000.
fn character_length(rest: &str) -> Option<usize> {
    let mut letters = rest[1..].chars();
    match (letters.next()?, letters.next()?) {
        ('\\', _) => Some(on_one_line(rest)),
        (letter, '\'') if letter != '\n' => Some(letter.len_utf8() + 2),
        _ => None,
    }
}
