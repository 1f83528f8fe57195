//! Cuts a file into tokens. Any text gives some, however broken it is, in time linear in its length.

use super::literals::literal_length;
use super::{CodeToken, Syntax, TokenKind};

/// These would be misread as two symbols each. All other symbols are one character.
const PAIRED_SYMBOLS: [&str; 9] = ["::", "==", "!=", "<=", ">=", "=>", "->", ":=", "//"];

/// A space that code copied from a web page may have, and that most compilers refuse.
pub fn is_odd_space(letter: char) -> bool {
    let has_no_width = matches!(letter, '\u{200B}' | '\u{2060}' | '\u{FEFF}');
    has_no_width || (letter.is_whitespace() && !letter.is_ascii())
}

pub fn tokens(text: &str, syntax: Syntax) -> Vec<CodeToken<'_>> {
    let mut tokens: Vec<CodeToken> = Vec::new();
    let (mut start, mut line, mut line_start) = (0, 1, 0);
    let mut is_first_on_line = true;
    while start < text.len() {
        let rest = &text[start..];
        if let Some(length) = gap_length(rest, syntax) {
            let gap = &rest[..length];
            if let Some(last_break) = gap.rfind('\n') {
                line += gap.matches('\n').count();
                line_start = start + last_break + 1;
                is_first_on_line = true;
            }
            start += length;
            continue;
        }
        let (kind, length) = next_token(rest, syntax, tokens.last(), is_first_on_line);
        let token = CodeToken {
            kind,
            text: &rest[..length],
            start,
            line,
            indent: is_first_on_line.then_some(start - line_start),
            closer: tokens.len(),
        };
        line = token.last_line();
        start += length;
        is_first_on_line = false;
        tokens.push(token);
    }
    tokens
}

/// Of the white space or the comment that `rest` starts with.
fn gap_length(rest: &str, syntax: Syntax) -> Option<usize> {
    let comment_mark = if syntax == Syntax::Python { "#" } else { "//" };
    if rest.starts_with(|letter: char| letter.is_ascii_whitespace()) {
        Some(rest.len() - rest.trim_ascii_start().len())
    } else if rest.starts_with(comment_mark) {
        Some(rest.find('\n').unwrap_or(rest.len()))
    } else if rest.starts_with("/*") && syntax != Syntax::Python {
        Some(block_comment_length(rest, syntax == Syntax::Rust))
    } else {
        None
    }
}

fn block_comment_length(rest: &str, can_nest: bool) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < rest.len() {
        match &rest.as_bytes()[at..] {
            [b'*', b'/', ..] => depth -= 1,
            [b'/', b'*', ..] if can_nest => depth += 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    at
}

fn next_token(
    rest: &str,
    syntax: Syntax,
    previous: Option<&CodeToken>,
    is_first_on_line: bool,
) -> (TokenKind, usize) {
    if syntax == Syntax::Cpp && is_first_on_line && rest.starts_with('#') {
        return (TokenKind::Directive, directive_length(rest));
    }
    if let Some(length) = literal_length(rest, syntax, previous) {
        return (TokenKind::Literal, length);
    }
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
    let word_length = rest.len() - rest.trim_start_matches(is_in_word).len();
    if word_length > 0 {
        return (TokenKind::Word, word_length);
    }
    if PAIRED_SYMBOLS.iter().any(|pair| rest.starts_with(pair)) {
        return (TokenKind::Symbol, 2);
    }
    (TokenKind::Symbol, rest.ceil_char_boundary(1))
}

/// To the end of the line, or of a later one if a backslash joins them.
fn directive_length(rest: &str) -> usize {
    let mut breaks = rest.match_indices('\n').map(|(at, _)| at);
    breaks
        .find(|&at| !rest[..at].ends_with('\\'))
        .unwrap_or(rest.len())
}
