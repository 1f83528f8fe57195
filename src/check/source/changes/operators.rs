//! One operator or word in the place of another.

use super::Edit;
use super::tokens::Tokens;
use crate::check::source::code::Syntax;

/// Each can take the place of the other.
#[rustfmt::skip]
const OPPOSITES: [(&str, &str); 20] = [
    ("+", "-"), ("++", "--"), ("+=", "-="), ("&", "|"), ("&=", "|="),
    ("&&", "||"), ("and", "or"), ("true", "false"), ("True", "False"),
    ("min", "max"), ("any", "all"), ("some", "every"), ("anyMatch", "allMatch"),
    ("lower_bound", "upper_bound"), ("bisect_left", "bisect_right"), ("front", "back"),
    ("<", ">"), ("<=", ">="), ("==", "!="), ("===", "!=="),
];

/// A comparison that takes in one more value, or one fewer.
pub fn neighbour(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if !tokens.is_comparison(index) {
        return Vec::new();
    }
    let equals = if tokens.code.syntax == Syntax::Script {
        "==="
    } else {
        "=="
    };
    let others = match tokens.at(index) {
        "<" => vec!["<="],
        ">" => vec![">="],
        "<=" => vec!["<", equals],
        ">=" => vec![">", equals],
        "==" | "===" => vec![">=", "<="],
        _ => vec![">", "<"],
    };
    others
        .into_iter()
        .map(|other| tokens.replace_one(index, other))
        .collect()
}

pub fn opposite(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let word = tokens.at(index);
    let is_no_comparison = matches!(word, "<" | ">") && !tokens.is_comparison(index);
    let marks_a_reference = word == "&"
        && tokens.code.syntax == Syntax::Cpp
        && (tokens.at(index + 1) == "]" || tokens.is_declared_at(index + 1));
    let is_a_sign = word == "-"
        && tokens
            .code
            .before(index)
            .ends_with(|mark| "=<>([,".contains(mark));
    if is_no_comparison || marks_a_reference || is_a_sign {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for (one, other) in OPPOSITES {
        if word == one {
            edits.push(tokens.replace_one(index, other));
        } else if word == other {
            edits.push(tokens.replace_one(index, one));
        }
    }
    edits
}
