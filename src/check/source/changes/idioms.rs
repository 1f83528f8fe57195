//! Slips that one language invites.

use super::Edit;
use super::tokens::{Tokens, is_among};
use crate::check::source::code::Syntax;

/// A word that seems to do the same as the right one.
pub fn look_alike(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let before = tokens.code.before(index);
    let right = match (tokens.code.syntax, tokens.at(index)) {
        (Syntax::Python, "is") if tokens.at(index + 1) != "not" => "==",
        (Syntax::Python, "/") => "//",
        (Syntax::Script, "in") => "of",
        (Syntax::Script, "length") if before == "." => "size",
        (Syntax::Script, "size") if before == "." => "length",
        (Syntax::Script, "var") => "let",
        (Syntax::Script, "(") if before == "for" && tokens.is_name(index + 1) => "(let ",
        (Syntax::Cpp, "int") if tokens.at(index + 2) == "=" => "long long",
        (Syntax::Cpp, "auto") if tokens.is_name(index + 1) => "auto&",
        (Syntax::Java, "==" | "!=") => return by_equals(tokens, index),
        (_, "=")
            if tokens
                .opener(index)
                .is_some_and(|opener| tokens.code.before(opener) == "if") =>
        {
            "=="
        }
        _ => return Vec::new(),
    };
    vec![tokens.replace_one(index, right)]
}

/// Two of Java's `Integer` are the same object only up to 127.
fn by_equals(tokens: &Tokens, operator: usize) -> Vec<Edit> {
    let [left, right] = tokens.operands(operator, |token| tokens.ends_a_part(token));
    if left.is_empty() || right.is_empty() || !tokens.is_name(right.start) {
        return Vec::new();
    }
    let not = if tokens.at(operator) == "!=" { "!" } else { "" };
    let both = left.start..right.end;
    vec![tokens.replace(
        both,
        format!(
            "{not}Objects.equals({}, {})",
            tokens.quote(left),
            tokens.quote(right)
        ),
    )]
}

/// Only Python reads `a <= b <= c` as mathematics does.
pub fn unchained(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if tokens.is_python() || !tokens.is_comparison(index) {
        return Vec::new();
    }
    let [_, middle] = tokens.operands(index, |token| {
        tokens.ends_a_part(token) || tokens.is_comparison(token)
    });
    if middle.is_empty() || !tokens.is_comparison(middle.end) {
        return Vec::new();
    }
    let text = tokens.quote(middle.clone());
    vec![tokens.replace(middle, format!("{text} && {text}"))]
}

/// `[[0] * n] * n` and `fill([])` put the very same row in every place.
pub fn own_row_for_each(tokens: &Tokens, bracket: usize) -> Vec<Edit> {
    let row = tokens.code.inside(bracket);
    let closer = tokens.closer(bracket);
    if row.is_empty() || !is_among("[ { set new Array", tokens.at(row.start)) {
        return Vec::new();
    }
    let row = tokens.quote(row);
    if tokens.is_python() && tokens.at(bracket) == "[" && tokens.at(closer + 1) == "*" {
        let [_, count] = tokens.operands(closer + 1, |token| tokens.ends_a_part(token));
        let whole = bracket..count.end;
        return vec![tokens.replace(
            whole,
            format!("[{row} for _ in range({})]", tokens.quote(count)),
        )];
    }
    if tokens.code.syntax == Syntax::Script && tokens.code.before(bracket) == "fill" {
        return vec![tokens.replace(bracket..closer + 1, format!("().map(() => ({row}))"))];
    }
    Vec::new()
}
