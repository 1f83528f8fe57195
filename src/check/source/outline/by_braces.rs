//! The items of C++, Java and Rust, where each ends with a semicolon or a body in braces.

use std::ops::Range;

use super::{CodeItem, ItemKind, declared_name, extent, outside_angles};
use crate::check::source::code::{Code, Syntax, TokenKind};

/// Items nested deeper than this are passed over, so that no file can overflow our stack.
const DEEPEST: usize = 16;

const CLASS_WORDS: [&str; 7] = [
    "class",
    "struct",
    "union",
    "enum",
    "interface",
    "trait",
    "record",
];
const SCOPE_WORDS: [&str; 4] = ["namespace", "extern", "mod", "impl"];
/// A bracket after one of these holds no parameters.
const NOT_FUNCTIONS: [&str; 5] = ["pub", "__attribute__", "__declspec", "alignas", "decltype"];

pub fn items<'a>(code: &Code<'a>) -> Vec<CodeItem<'a>> {
    let mut items = Vec::new();
    add_items(code, code.all(), None, 0, &mut items);
    items
}

fn add_items<'a>(
    code: &Code<'a>,
    range: Range<usize>,
    parent: Option<usize>,
    depth: usize,
    items: &mut Vec<CodeItem<'a>>,
) {
    let outermost: Vec<usize> = code.outermost(range).collect();
    let mut rest = &outermost[..];
    while !rest.is_empty() {
        let (statement, after) = rest.split_at(statement_length(code, rest));
        rest = after;

        let (head, ending) = split_off_head(code, statement);
        let body = ending.filter(|&ending| code.at(ending) == "{");
        let (kind, name) = kind_and_name(code, &head, body.is_some());
        let tokens = extent(code, statement);
        items.push(CodeItem {
            kind,
            name,
            tokens,
            head,
            parent,
        });

        let has_members = matches!(kind, ItemKind::Class | ItemKind::Scope) && depth < DEEPEST;
        if let Some(body) = body.filter(|_| has_members) {
            add_items(
                code,
                code.inside(body),
                Some(items.len() - 1),
                depth + 1,
                items,
            );
        }
    }
}

/// How many of these outermost tokens make up the first statement.
fn statement_length(code: &Code, outermost: &[usize]) -> usize {
    let first = outermost[0];
    if code.tokens[first].kind == TokenKind::Directive {
        return 1;
    }
    // As in `public:`.
    if outermost.len() > 1 && code.is_word(first) && code.after(first) == ":" {
        return 2;
    }
    // Rust's `#![allow(unused)]` is about the file, and not about the item below it.
    if outermost.len() > 2 && code.at(first) == "#" && code.after(first) == "!" {
        return 3;
    }
    let mut has_value = false;
    let mut is_operator = false;
    for token in outside_angles(code, outermost.iter().copied()) {
        let is_last = match code.at(token) {
            ";" => true,
            "{" => !has_value && !goes_on_after(code, token),
            _ => false,
        };
        if is_last {
            return outermost.partition_point(|&earlier| earlier <= token);
        }
        is_operator |= code.at(token) == "operator";
        has_value |= code.at(token) == "=" && !is_operator;
    }
    outermost.len()
}

/// As after the first two braces of `Frog() : at{0}, jump{0} {}`.
fn goes_on_after(code: &Code, brace: usize) -> bool {
    let next = code.after(brace);
    next == ";" || (code.syntax == Syntax::Cpp && matches!(next, "," | "{"))
}

/// The head of a statement, and the `{`, `=` or `;` that ends it.
fn split_off_head(code: &Code, statement: &[usize]) -> (Vec<usize>, Option<usize>) {
    let mut head = Vec::new();
    let mut is_in_annotation = false;
    for token in outside_angles(code, statement.iter().copied()) {
        let (before, text) = (code.before(token), code.at(token));
        if matches!(text, "{" | ";") || (text == "=" && before != "operator") {
            return (head, Some(token));
        }
        // Java's `@org.Test(timeout = 1)`, or Rust's `#[test]`.
        let continues_annotation =
            matches!(before, "@" | "#" | "!" | ".") || matches!(text, "." | "(");
        is_in_annotation = matches!(text, "@" | "#") || (is_in_annotation && continues_annotation);
        let is_modifier = text == "(" && NOT_FUNCTIONS.contains(&before);
        if !is_in_annotation && !is_modifier {
            head.push(token);
        }
    }
    (head, None)
}

fn kind_and_name<'a>(code: &Code<'a>, head: &[usize], has_body: bool) -> (ItemKind, &'a str) {
    let words: Vec<&str> = head.iter().map(|&token| code.at(token)).collect();
    if is_import(code.syntax, &words, has_body) {
        return (ItemKind::Import, "");
    }
    if code.syntax == Syntax::Java && words.first() == Some(&"package") {
        return (ItemKind::Package, "");
    }

    let bracket = words.iter().position(|&word| word == "(");
    let before_bracket = &words[..bracket.unwrap_or(words.len())];
    // A Java record and a Rust tuple struct have brackets too, right after their names.
    let is_record =
        code.syntax != Syntax::Cpp && matches!(before_bracket, [.., "record" | "struct", _]);
    if let Some(bracket) = bracket.filter(|_| !is_record) {
        // C++ may declare a function many times, and only its definition gives it a name.
        return match has_body {
            true => (ItemKind::Function, last_word(code, &head[..bracket])),
            false => (ItemKind::Statement, ""),
        };
    }

    let keyword_of = |keywords: &[&str]| words.iter().rposition(|word| keywords.contains(word));
    if let Some(keyword) = keyword_of(&CLASS_WORDS) {
        return match has_body || code.syntax == Syntax::Rust {
            true => (
                ItemKind::Class,
                words.get(keyword + 1).copied().unwrap_or_default(),
            ),
            false => (ItemKind::Statement, ""),
        };
    }
    match keyword_of(&SCOPE_WORDS).filter(|_| has_body) {
        Some(keyword) if words[keyword] == "namespace" && keyword + 1 < head.len() => (
            ItemKind::Scope,
            code.quote(extent(code, &head[keyword + 1..])),
        ),
        Some(keyword) => (ItemKind::Scope, last_word(code, &head[keyword + 1..])),
        // A label, a block, `using std::max` or a lone word defines nothing.
        None if words.len() < 2 || words[0] == "using" || words[1] == ":" => {
            (ItemKind::Statement, "")
        }
        None => (ItemKind::Statement, declared_name(code, head)),
    }
}

fn is_import(syntax: Syntax, words: &[&str], has_body: bool) -> bool {
    let words = words.strip_prefix(&["pub"]).unwrap_or(words);
    match (syntax, words) {
        (Syntax::Cpp, [directive]) => directive
            .trim_start_matches(['#', ' '])
            .starts_with("include"),
        (Syntax::Cpp, ["using", "namespace", ..]) => true,
        (Syntax::Java, ["import", ..]) => true,
        (Syntax::Rust, ["use", ..] | ["extern", "crate", ..]) => true,
        (Syntax::Rust, ["mod", ..]) => !has_body,
        _ => false,
    }
}

fn last_word<'a>(code: &Code<'a>, tokens: &[usize]) -> &'a str {
    let last = tokens.iter().rfind(|&&token| code.is_word(token));
    last.map_or("", |&token| code.at(token))
}
