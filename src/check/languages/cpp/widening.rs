//! Gives `long`, `size_t` and their kin the 64 bits that they have on LeetCode, where the toolchain gives them 32.
//!
//! A memo's key such as `(long)position << 32 | k` is right there, and must be right here.

use std::collections::HashMap;

use crate::check::source::Widening;
use crate::check::source::code::{Code, Edits, Syntax, TokenKind};

/// Each narrow name, the wide one for its place, and the least widening that puts it there.
const NAMES: [(&str, &str, Widening); 19] = [
    ("int_fast16_t", "int64_t", Widening::FastTypes),
    ("int_fast32_t", "int64_t", Widening::FastTypes),
    ("uint_fast16_t", "uint64_t", Widening::FastTypes),
    ("uint_fast32_t", "uint64_t", Widening::FastTypes),
    ("INT_FAST32_MAX", "INT64_MAX", Widening::FastTypes),
    ("UINT_FAST32_MAX", "UINT64_MAX", Widening::FastTypes),
    ("LONG_MAX", "LLONG_MAX", Widening::Long),
    ("LONG_MIN", "LLONG_MIN", Widening::Long),
    ("ULONG_MAX", "ULLONG_MAX", Widening::Long),
    ("labs", "llabs", Widening::Long),
    (
        "__builtin_popcountl",
        "__builtin_popcountll",
        Widening::Long,
    ),
    ("__builtin_ctzl", "__builtin_ctzll", Widening::Long),
    ("__builtin_clzl", "__builtin_clzll", Widening::Long),
    ("size_t", "uint64_t", Widening::LongAndSize),
    ("ssize_t", "int64_t", Widening::LongAndSize),
    ("ptrdiff_t", "int64_t", Widening::LongAndSize),
    ("intptr_t", "int64_t", Widening::LongAndSize),
    ("uintptr_t", "uint64_t", Widening::LongAndSize),
    ("SIZE_MAX", "UINT64_MAX", Widening::LongAndSize),
];

/// Whether the code would be built differently with these two.
pub fn differ_on(code: &Code, one: Widening, other: Widening) -> bool {
    widened(code, one) != widened(code, other)
}

fn widened(code: &Code, widening: Widening) -> String {
    let mut edits = Edits::default();
    widen(code, 0, widening, &mut edits);
    edits.apply_to(code.text)
}

/// `code` starts at `offset` in the file.
pub(super) fn widen(code: &Code, offset: usize, widening: Widening, edits: &mut Edits) {
    if widening == Widening::Nothing {
        return;
    }
    if widening == Widening::LongAndSize {
        widen_sizes(code, offset, edits);
    }
    for (index, token) in code.tokens.iter().enumerate() {
        let start = offset + token.start;
        if token.kind == TokenKind::Directive {
            // As in `#define ll long`.
            if let Some((before, definition)) = token.text.split_once("define") {
                let definition = definition.replace('#', " ");
                let offset = start + before.len() + "define".len();
                widen(
                    &Code::read(&definition, Syntax::Cpp),
                    offset,
                    widening,
                    edits,
                );
            }
        } else if let Some(wider) = wider(code, index, widening) {
            edits.replace(start..start + token.text.len(), &wider);
        }
    }
}

/// `long long last = jumps.size() - 1` is -1 for an empty vector only if the size has 64 bits.
fn widen_sizes(code: &Code, offset: usize, edits: &mut Edits) {
    let is_size = |&index: &usize| {
        code.at(index) == "size" && code.at(index + 1) == "(" && code.at(index + 2) == ")"
    };
    let sizes: Vec<usize> = code.all().filter(is_size).collect();
    // A `size()` of the file's own has whatever type it says.
    if sizes
        .iter()
        .any(|&size| !matches!(code.before(size), "." | "->"))
    {
        return;
    }
    let openers: HashMap<usize, usize> = code
        .all()
        .filter(|&index| code.at(index) == "[")
        .map(|opener| (code.tokens[opener].closer, opener))
        .collect();
    for size in sizes {
        if let Some(start) = start_of_owner(code, size, &openers) {
            edits.insert(offset + code.tokens[start].start, "static_cast<uint64_t>(");
            edits.insert(offset + code.tokens[size + 2].span().end, ")");
        }
    }
}

/// The first token of `table[k].jumps` in `table[k].jumps.size()`. `None` for anything less plain.
fn start_of_owner(code: &Code, member: usize, openers: &HashMap<usize, usize>) -> Option<usize> {
    let mut start = member;
    while matches!(code.before(start), "." | "->" | "::") {
        start = start.checked_sub(2)?;
        while let Some(&opener) = openers.get(&start) {
            start = opener.checked_sub(1)?;
        }
        if !code.is_word(start) {
            return None;
        }
    }
    Some(start)
}

fn wider(code: &Code, index: usize, widening: Widening) -> Option<String> {
    let (before, word, after) = (code.before(index), code.at(index), code.at(index + 1));
    if before == "." {
        return None;
    }
    if let Some(&(_, wide, least)) = NAMES.iter().find(|(narrow, ..)| *narrow == word) {
        return (widening >= least).then(|| wide.to_owned());
    }
    if widening < Widening::Long {
        return None;
    }
    match word {
        "long" if matches!(before, "long" | "double") || matches!(after, "long" | "double") => None,
        // A cast such as `long(k)` takes only a type of one word.
        "long" if matches!(after, "(" | "{") && before != "unsigned" => Some("int64_t".to_owned()),
        "long" => Some("long long".to_owned()),
        _ => wider_number(word),
    }
}

/// `1UL` becomes `1ULL`.
fn wider_number(word: &str) -> Option<String> {
    let is_number = word.starts_with(|letter: char| letter.is_ascii_digit());
    let has_one_l = word.matches(['l', 'L']).count() == 1;
    (is_number && has_one_l).then(|| word.replace(['l', 'L'], "LL"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_widened_before_anything_is_taken_from_it() {
        let text = "i = (int)at[k].size() - 1 + f().size();";
        assert_eq!(
            widened(&Code::read(text, Syntax::Cpp), Widening::LongAndSize),
            "i = (int)static_cast<uint64_t>(at[k].size()) - 1 + f().size();"
        );
    }

    #[test]
    fn the_fast_types_are_widened_even_where_long_is_wide() {
        let text = "uint_fast32_t key = 1L + long(size_t(k));";
        assert_eq!(
            widened(&Code::read(text, Syntax::Cpp), Widening::FastTypes),
            "uint64_t key = 1L + long(size_t(k));"
        );
    }

    #[test]
    fn only_what_has_32_bits_is_widened() {
        let text = "#define ll unsigned long\nlong a = long(1ul) + 2LL + 0.5L; long long b; long double c; std::size_t d; // long";
        assert_eq!(
            widened(&Code::read(text, Syntax::Cpp), Widening::LongAndSize),
            "#define ll unsigned long long\nlong long a = int64_t(1uLL) + 2LL + 0.5L; long long b; long double c; std::uint64_t d; // long"
        );
    }
}
