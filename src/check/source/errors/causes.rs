//! Says what is wrong with a file that does not compile, where the compiler's own words do not.

use super::line_numbers;
use crate::check::source::code::{Code, CodeToken, Syntax, TokenKind};
use crate::check::source::patterns::pattern;

/// What a word processor, a web page or an input method puts in place of a plain character.
const LOOK_ALIKES: [(&str, &str); 8] = [
    ("“”„«»", "\""),
    ("‘’´", "'"),
    ("–—−‐‑", "-"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
    ("。", "."),
];
/// The full-width forms, such as `（` and `；`, lie this far above the plain ones.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
/// How the linkers of GNU, LLVM and Apple name what is missing. The groups are its scope, its
/// name, and the bracket after a function of C++.
const UNDEFINED_SYMBOL: &str =
    r#"(?:undefined reference to [`']|undefined symbol: |(?m:^) *")((?:\w+::)*)(\w+)(\(?)"#;

struct Diagnosis {
    line: usize,
    text: String,
}

/// `error` is the compiler's. Any cause that is found goes before it, with its line.
pub fn with_cause(error: String, code: &Code, source_name: &str) -> String {
    let first_line = line_numbers(&error, source_name).first().copied();
    let cause = foreign_character(code, &error, first_line)
        .or_else(|| open_brace(code, first_line))
        .or_else(|| never_defined(code, &error));
    match cause {
        Some(Diagnosis { line, text }) => format!("{source_name}:{line}: error: {text}\n{error}"),
        None => error,
    }
}

fn foreign_character(code: &Code, error: &str, line: Option<usize>) -> Option<Diagnosis> {
    let line = line?;
    // A string that ends in a curly quote is never closed.
    let is_in_code = |token: &&CodeToken| match token.kind {
        TokenKind::Symbol => true,
        TokenKind::Literal => {
            token.text.starts_with(['"', '\'']) && !token.text.ends_with(['"', '\''])
        }
        TokenKind::Word | TokenKind::Directive => false,
    };
    let on_line = code.tokens.iter().filter(|token| token.line == line);
    let mut letters = on_line
        .filter(is_in_code)
        .flat_map(|token| token.text.chars());
    let (letter, plain) = letters.find_map(|letter| Some((letter, plain_form(letter)?)))?;

    let number = format!("U+{:04X}", u32::from(letter));
    let text = format!(
        "the character {letter} ({number}) is no part of the language: type {plain} in its place"
    );
    (!error.contains(&number)).then_some(Diagnosis { line, text })
}

fn plain_form(letter: char) -> Option<String> {
    if ('！'..='～').contains(&letter) {
        return char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET).map(String::from);
    }
    let (_, plain) = LOOK_ALIKES.iter().find(|(odd, _)| odd.contains(letter))?;
    Some((*plain).to_owned())
}

/// Only if the compiler got to the end of the file before it noticed, as an earlier line says more.
fn open_brace(code: &Code, first_line: Option<usize>) -> Option<Diagnosis> {
    let last_line = code.tokens.last()?.line;
    if code.syntax == Syntax::Python || first_line.is_some_and(|line| line < last_line) {
        return None;
    }
    // Each brace that is open, with the indent of the line that it is on.
    let mut open: Vec<(&CodeToken, usize)> = Vec::new();
    let mut indent = 0;
    let mut first_closed_too_far_left = None;
    for token in &code.tokens {
        indent = token.indent.unwrap_or(indent);
        if token.text == "{" {
            open.push((token, indent));
        } else if token.text == "}" {
            let (opener, opener_indent) = open.pop()?;
            // By its indent, this one was meant for a brace further out.
            if indent < opener_indent && token.indent.is_some() {
                first_closed_too_far_left.get_or_insert(opener);
            }
        }
    }
    let (still_open, _) = *open.last()?;
    Some(Diagnosis {
        line: first_closed_too_far_left.unwrap_or(still_open).line,
        text: "a `}` is missing, and the `{` on this line seems to be the one that is still open"
            .to_owned(),
    })
}

/// Such as a static member of a class, which C++ lets a file declare without giving it a place.
fn never_defined(code: &Code, error: &str) -> Option<Diagnosis> {
    let found = pattern(UNDEFINED_SYMBOL).captures(error)?;
    let (_, [scope, name, bracket]) = found.extract();
    let is_of_a_library = scope.starts_with("std::") || (scope.is_empty() && bracket.is_empty());
    if is_of_a_library {
        return None;
    }
    let first_mention = code.tokens.iter().find(|token| token.text == name)?;
    Some(Diagnosis {
        line: first_mention.line,
        text: format!("`{name}` is declared and used, but never defined"),
    })
}

#[cfg(test)]
mod tests {
    use crate::check::languages::{CPP, JAVASCRIPT, PYTHON};
    use crate::check::source::{Draft, Language};

    /// What is put before `error`.
    fn cause(language: &'static Language, text: &str, error: &str) -> String {
        let told = Draft::new(language, text, None).with_cause(error.to_owned());
        told.strip_suffix(error).unwrap().trim_end().to_owned()
    }

    #[test]
    fn a_look_alike_is_named_unless_it_is_harmless_or_named_already() {
        let at_1 = "Invalid token\n  at solution.js:1";
        for (text, named) in [
            ("f(“a”)", "“ (U+201C)"),
            ("f(\"a”)", "” (U+201D)"),
            ("f()；", "type ; in"),
        ] {
            assert!(cause(&JAVASCRIPT, text, at_1).contains(named), "{text}");
        }
        assert_eq!(cause(&JAVASCRIPT, "f('“') 1 // ”", at_1), "");
        assert_eq!(
            cause(&PYTHON, "f(“a”)", "'“' (U+201C) at solution.py:1"),
            ""
        );
    }

    #[test]
    fn the_open_brace_is_found_by_its_indent() {
        let inner = "f() {\n  if (a) {\n    b();\n  c();\n}\n";
        assert!(cause(&CPP, inner, "solution.cpp:5: error").starts_with("solution.cpp:2: "));
        assert_eq!(cause(&CPP, inner, "solution.cpp:4: error"), "");

        let outer = "\nf() {\n  if (a) {\n  }\n";
        assert!(cause(&JAVASCRIPT, outer, "end of input").starts_with("solution.js:2: "));
        assert_eq!(cause(&JAVASCRIPT, "f() {\n  {\n}}", "solution.js:3"), "");
    }

    #[test]
    fn a_member_that_is_never_defined_gets_its_line() {
        for error in [
            "ld: undefined reference to `Solution::came[abi:cxx11]'",
            "wasm-ld: error: lto.tmp: undefined symbol: Solution::came",
            "Undefined symbols for architecture arm64:\n  \"Solution::came\", referenced from:",
        ] {
            let told = cause(&CPP, "class Solution {\n static int came;\n};", error);
            assert!(told.starts_with("solution.cpp:2: error: `came`"), "{error}");
        }
    }
}
