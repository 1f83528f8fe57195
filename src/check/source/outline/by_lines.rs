//! The items of Python, JavaScript and Go, where a new line that is not indented starts a new one.

use super::{CodeItem, ItemKind, declared_name, extent};
use crate::check::source::code::{Code, Syntax, TokenKind};

/// A line that starts with one of these belongs to the statement above it.
const CONTINUING_WORDS: [&str; 5] = ["else", "elif", "except", "catch", "finally"];
/// So does a line below one that ends with any of these.
const UNFINISHED_ENDINGS: [&str; 9] = ["\\", "=", "=>", ",", ".", "+", "?", "&", "|"];
const MODIFIERS: [&str; 5] = ["export", "default", "declare", "abstract", "async"];

pub fn items<'a>(code: &Code<'a>) -> Vec<CodeItem<'a>> {
    let outermost: Vec<usize> = code.outermost(code.all()).collect();
    let mut items = Vec::new();
    let mut rest = &outermost[..];
    while !rest.is_empty() {
        let (statement, after) = rest.split_at(statement_length(code, rest));
        rest = after;
        match statement {
            &[keyword, bracket]
                if code.syntax == Syntax::Go
                    && code.at(keyword) == "import"
                    && code.at(bracket) == "(" =>
            {
                items.extend(grouped_imports(code, bracket));
            }
            _ => items.push(item(code, statement)),
        }
    }
    items
}

/// How many of these outermost tokens make up the first statement.
fn statement_length(code: &Code, outermost: &[usize]) -> usize {
    let own_indent = match code.syntax {
        // There a line's end closes a statement, however the next line is indented.
        Syntax::Go => usize::MAX,
        _ => code.tokens[outermost[0]].indent.unwrap_or(0),
    };
    // A decorator belongs to the definition below it.
    let mut is_decorator = code.at(outermost[0]) == "@";
    for (nth, &index) in outermost.iter().enumerate().skip(1) {
        let (before, token) = (code.before(index), &code.tokens[index]);
        if before == ";" && code.syntax != Syntax::Python {
            return nth;
        }
        let can_start = token.kind != TokenKind::Symbol || matches!(token.text, "@" | "(" | "[");
        let starts_anew = token.indent.is_some_and(|indent| indent <= own_indent)
            && can_start
            && !CONTINUING_WORDS.contains(&token.text)
            && !UNFINISHED_ENDINGS.contains(&before);
        if starts_anew && !is_decorator {
            return nth;
        }
        is_decorator &= !matches!(token.text, "def" | "class");
    }
    outermost.len()
}

/// Each path of Go's `import ( … )`, with its alias, is an import by itself.
fn grouped_imports<'a>(code: &Code<'a>, bracket: usize) -> Vec<CodeItem<'a>> {
    let paths = code
        .inside(bracket)
        .filter(|&token| code.tokens[token].kind == TokenKind::Literal);
    let import = |path: usize| {
        let has_alias = code.is_word(path - 1) || code.before(path) == ".";
        let tokens = path - usize::from(has_alias)..path + 1;
        let head = tokens.clone().collect();
        CodeItem {
            kind: ItemKind::Import,
            name: "",
            tokens,
            head,
            parent: None,
        }
    };
    paths.map(import).collect()
}

fn item<'a>(code: &Code<'a>, statement: &[usize]) -> CodeItem<'a> {
    let is_decorated = code.at(statement[0]) == "@";
    let is_preamble = |token: &usize| match is_decorated {
        true => !matches!(code.at(*token), "def" | "class"),
        false => MODIFIERS.contains(&code.at(*token)),
    };
    let proper: Vec<usize> = statement.iter().copied().skip_while(is_preamble).collect();
    let words: Vec<&str> = proper.iter().map(|&token| code.at(token)).collect();
    let equals = words.iter().position(|&word| word == "=");
    let head = proper[..equals.unwrap_or(proper.len())].to_vec();

    let (kind, name) = match words[..] {
        ["package", ..] if code.syntax == Syntax::Go => (ItemKind::Package, ""),
        ["import" | "from", ..] => (ItemKind::Import, ""),
        _ if is_require(&words) => (ItemKind::Import, ""),
        // A Go method, with its receiver before its name.
        ["func", "(", name, ..] => (ItemKind::Function, name),
        ["def" | "function" | "func", name, ..] => (ItemKind::Function, name),
        ["class" | "type" | "interface" | "enum", name, ..] if code.is_word(proper[1]) => {
            (ItemKind::Class, name)
        }
        ["if" | "for" | "while" | "try" | "with", ..] => (ItemKind::Statement, ""),
        ["var" | "let" | "const", name, ..] if code.is_word(proper[1]) => {
            (kind_of_value(&words), name)
        }
        _ if equals.is_some() => (kind_of_value(&words), declared_name(code, &head)),
        _ => (ItemKind::Statement, ""),
    };
    let tokens = extent(code, statement);
    CodeItem {
        kind,
        name,
        tokens,
        head,
        parent: None,
    }
}

/// As in `const { equal } = require("assert").strict;`.
fn is_require(words: &[&str]) -> bool {
    let words = words.strip_suffix(&[";"]).unwrap_or(words);
    matches!(words, [.., "require", "("] | [.., "require", "(", ".", _])
}

fn kind_of_value(words: &[&str]) -> ItemKind {
    match words
        .iter()
        .any(|word| matches!(*word, "=>" | "function" | "lambda"))
    {
        true => ItemKind::Function,
        false => ItemKind::Statement,
    }
}
