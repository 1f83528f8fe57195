//! Changes to what an `if` asks.

use std::ops::Range;

use super::Edit;
use super::tokens::{Tokens, is_among};
use crate::check::source::code::Syntax;

/// One of the nearest few is the jump.
const MOST_GUARDS: usize = 4;

/// Adds a `not`, or takes one away. And an `else if` that should be asked anyway.
pub fn negated(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let next = tokens.at(index + 1);
    let is_in_a_loop_header = || {
        tokens
            .line(index)
            .take_while(|&token| token < index)
            .any(|token| tokens.at(token) == "for")
    };
    let edit = match tokens.at(index) {
        "not" => tokens.replace(index..index + 2, next),
        // After a value, it is TypeScript's promise that the value is not null.
        "!" if !tokens.follows_a_value(index) => tokens.replace_one(index, ""),
        "in" if tokens.is_python()
            && tokens.code.before(index) != "not"
            && !is_in_a_loop_header() =>
        {
            tokens.replace_one(index, "not in")
        }
        "is" if next != "not" => tokens.replace_one(index, "is not"),
        "elif" => tokens.replace_one(index, "if"),
        "else" if next == "if" && !tokens.is_python() => tokens.replace(index..index + 2, "if"),
        "if" | "while" | "return" | "&&" | "||" | "and" | "or" => {
            return not_before_a_part(tokens, index);
        }
        _ => return Vec::new(),
    };
    vec![edit]
}

/// For a part such as `seen.has(key)`, which has no comparison to turn round.
fn not_before_a_part(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let is_bracketed = !tokens.is_python() && is_among("if while", tokens.at(index));
    let before = if is_bracketed { index + 1 } else { index };
    let first = before + 1;
    if !tokens.is_name(first) {
        return Vec::new();
    }
    let [_, rest] = tokens.operands(first, |token| tokens.ends_a_part(token));
    if tokens.at(rest.end) == "="
        || tokens
            .code
            .outermost(rest)
            .any(|token| tokens.is_comparison(token) || is_among("in is", tokens.at(token)))
    {
        return Vec::new();
    }
    vec![tokens.replace_one(
        first,
        format!("{}{}", tokens.word("not ", "!"), tokens.at(first)),
    )]
}

/// Keeps one side of an `and` or an `or`, or asks the second first.
pub fn other_parts(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if !is_among("&& || and or", tokens.at(index)) {
        return Vec::new();
    }
    let [left, right] = tokens.operands(index, |token| tokens.ends_a_part(token));
    if left.is_empty() || right.is_empty() {
        return Vec::new();
    }
    let both = left.start..right.end;
    let (left, right) = (tokens.quote(left), tokens.quote(right));
    let turned = format!("{right} {} {left}", tokens.at(index));
    [left, right, &turned]
        .map(|text| tokens.replace(both.clone(), text))
        .into()
}

/// Adds the test that a jump is more than 0, or that an index is within its list.
pub fn with_a_guard(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let Some(condition) = condition_after(tokens, index) else {
        return Vec::new();
    };
    let mut text = tokens.quote(condition.clone()).to_owned();
    if tokens
        .code
        .outermost(condition.clone())
        .any(|token| is_among("|| or", tokens.at(token)))
    {
        text = format!("({text})");
    }
    let and = tokens.word("and", "&&");
    let mut guards = Vec::new();
    for name in tokens.numbers_in_reach(index).into_iter().take(MOST_GUARDS) {
        guards.push(format!("{name} > 0"));
    }
    for name in condition
        .clone()
        .filter(|&token| tokens.reads_a_number(token))
    {
        guards.extend(within_its_list(tokens, name));
    }
    let guarded = |guard| tokens.replace(condition.clone(), format!("{guard} {and} {text}"));
    guards.into_iter().map(guarded).collect()
}

/// For the `j` of `stones[j]`.
fn within_its_list(tokens: &Tokens, index: usize) -> Option<String> {
    let list = index.checked_sub(2).filter(|&list| tokens.is_name(list))?;
    if tokens.at(index - 1) != "[" || tokens.at(index + 1) != "]" {
        return None;
    }
    let (name, list) = (tokens.at(index), tokens.at(list));
    Some(match tokens.code.syntax {
        Syntax::Python => format!("{name} < len({list})"),
        Syntax::Cpp => format!("{name} < size({list})"),
        _ => format!("{name} < {list}.length"),
    })
}

fn condition_after(tokens: &Tokens, index: usize) -> Option<Range<usize>> {
    if !is_among("if elif", tokens.at(index)) || tokens.at(index + 1).is_empty() {
        return None;
    }
    let condition = if tokens.is_python() {
        let [_, after] = tokens.operands(index, |token| is_among(": else for", tokens.at(token)));
        after
    } else {
        tokens.code.inside(index + 1)
    };
    (!condition.is_empty()).then_some(condition)
}
