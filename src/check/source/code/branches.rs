//! Leaves out the C++ that `#if 0` and its kin switch off, so that an old version is not taken for the solution.
//!
//! Only the plainest conditions are worked out. Under any other, every branch stays.

use std::collections::HashSet;

use super::{CodeToken, TokenKind};

/// One `#if`, with its `#elif`s and its `#else`.
struct Conditional {
    /// Whether the code around it is kept.
    is_in_live_code: bool,
    /// Whether an earlier branch of it is surely the one that is built.
    is_settled: bool,
}

pub fn drop_dead_branches<'a>(tokens: &mut Vec<CodeToken<'a>>) {
    let mut defined: HashSet<&str> = HashSet::from(["ONLINE_JUDGE"]);
    let mut open: Vec<Conditional> = Vec::new();
    let mut is_live = true;
    tokens.retain(|token| {
        if token.kind != TokenKind::Directive {
            return is_live;
        }
        let words = words_of(token.text);
        if matches!(words[..], ["if" | "ifdef" | "ifndef", ..]) {
            open.push(Conditional {
                is_in_live_code: is_live,
                is_settled: false,
            });
        }
        match (&words[..], open.last_mut()) {
            (["if" | "ifdef" | "ifndef" | "elif" | "else", ..], Some(conditional)) => {
                let holds = holds(&words, &defined);
                is_live =
                    conditional.is_in_live_code && !conditional.is_settled && holds != Some(false);
                conditional.is_settled |= holds == Some(true);
            }
            (["endif", ..], Some(conditional)) => {
                is_live = conditional.is_in_live_code;
                open.pop();
            }
            (["define", name, ..], _) if is_live => {
                defined.insert(name);
            }
            (["undef", name], _) if is_live => {
                defined.remove(name);
            }
            _ => {}
        }
        is_live
    });
}

/// `#if defined(A) // why` gives `if`, `defined` and `A`.
fn words_of(directive: &str) -> Vec<&str> {
    let before_comment = directive.split('/').next().unwrap_or_default();
    let is_separator = |letter: char| letter.is_whitespace() || "#()".contains(letter);
    before_comment
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect()
}

/// `None` if we cannot tell.
fn holds(words: &[&str], defined: &HashSet<&str>) -> Option<bool> {
    // A name that starts with an underscore may be the compiler's own.
    let is_defined = |name: &str| (!name.starts_with('_')).then(|| defined.contains(name));
    match words {
        ["else"] | [_, "1" | "true"] => Some(true),
        [_, "0" | "false"] => Some(false),
        ["ifdef", name] | [_, "defined", name] => is_defined(name),
        ["ifndef", name] | [_, "!defined", name] => is_defined(name).map(|is_defined| !is_defined),
        _ => None,
    }
}
