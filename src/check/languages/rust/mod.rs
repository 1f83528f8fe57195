//! Rust. The file is the root of a crate, and the driver is a module of it.

#[cfg(feature = "cli")]
pub mod native;

use crate::check::source::code::{Code, Edits, Syntax};
use crate::check::source::fitting::{FitJob, RENAMED_MAIN, SourceFile};
use crate::check::source::language::{Language, NewFeature};
use crate::check::source::outline::{CodeItem, ItemKind, Outline};

pub static RUST: Language = Language {
    name: "Rust",
    key: "rust",
    extensions: &["rs"],
    listing: include_str!("../../../../listings/frog_jump.rs"),
    greatest_position: i32::MAX as u64,
    syntax: Syntax::Rust,
    fit: Some(fit),
    batch: None,
    other_options: |_, _, _| None,
    unknown_name: "E04(?:05|12|22|25|32|33)|E0599|cannot find",
    missing_package: Some("(?:crate|module) `(itertools|rand|regex)`|leading `(super)`"),
    // Any import may be of a trait, which brings methods.
    open_import: Some("."),
    site_may_have: r"\b(?:std|itertools|rand|regex)\b",
    prints: &["print!", "println!", "eprint!", "eprintln!"],
    in_place_of_a_print: "()",
    new_features: &[
        NewFeature {
            since: None,
            signs: &[r"error\[E0658\]"],
        },
        NewFeature {
            since: Some((1, 88)),
            signs: &["`let` expressions in this position|let chains"],
        },
    ],
};

const SUPPLIED: &str =
    "#[macro_use] mod frog_jump_driver; use frog_jump_driver::main; use std::collections::*; ";
/// In a file of its own, so that an error in it cannot pass for one of the user's.
const INCLUDE_THE_CALL: &str = " include!(\"frog_jump_call.rs\"); ";
const NUMBER_TYPES: [&str; 6] = ["i32", "i64", "isize", "u32", "u64", "usize"];

fn fit(job: &FitJob) -> Vec<SourceFile> {
    let outline = job.outline;
    let mut edits = Edits::default();
    let top = after_inner_attributes(&outline.code);
    edits.insert(top, SUPPLIED);
    if !outline
        .top_level()
        .any(|item| item.kind == ItemKind::Class && item.name == "Solution")
    {
        edits.insert(top, "struct Solution; ");
    }
    for name in outline.names_of_main() {
        edits.replace(name.span(), RENAMED_MAIN);
    }

    let answer = match job.function {
        Some(function) => {
            // Beside the function, where even a private one is in reach.
            let neighbour = impl_around(outline, function).unwrap_or(function);
            edits.insert(
                outline.code.span(neighbour.tokens.clone()).end,
                INCLUDE_THE_CALL,
            );
            answer(outline, function)
        }
        None => {
            edits.insert(top, INCLUDE_THE_CALL);
            "String::new()".to_owned()
        }
    };
    let call = format!(
        "impl crate::frog_jump_driver::Entry {{ pub fn call(given: &[i32]) -> String {{ {answer} }} }}"
    );
    vec![
        SourceFile::new("solution.rs", edits.apply_to(outline.code.text)),
        SourceFile::new("frog_jump_call.rs", call),
    ]
}

/// Such as `#![allow(dead_code)]`. They and the `//!` comments must come first in a file.
fn after_inner_attributes(code: &Code) -> usize {
    let mut first = 0;
    while [code.at(first), code.at(first + 1), code.at(first + 2)] == ["#", "!", "["] {
        first = code.tokens[first + 2].closer + 1;
    }
    code.tokens.get(first).map_or(0, |token| token.start)
}

fn impl_around<'a>(outline: &'a Outline, function: &CodeItem) -> Option<&'a CodeItem<'a>> {
    outline
        .parent(function)
        .filter(|parent| outline.head_has(parent, "impl"))
}

/// The code that turns the `given` stones into the type that the function takes, and calls it.
fn answer(outline: &Outline, function: &CodeItem) -> String {
    let code = &outline.code;
    let stones = outline.parameters(function).pop().unwrap_or_default();
    let number = code
        .words(stones.clone())
        .find(|word| NUMBER_TYPES.contains(word))
        .unwrap_or("i32");
    let borrow = if code.quote(stones).contains('&') {
        "&mut "
    } else {
        ""
    };
    let callee = callee(outline, function);
    format!(
        "let mut stones: Vec<{number}> = given.iter().map(|&stone| stone as _).collect(); \
         format!(\"{{:?}}\", {callee}({borrow}stones))"
    )
}

fn callee(outline: &Outline, function: &CodeItem) -> String {
    let name = function.name;
    let Some(owner) = impl_around(outline, function) else {
        return name.to_owned();
    };
    let takes_self = outline.parameters(function).len() > 1;
    if takes_self {
        return format!("{}.{name}", instance(outline, owner.name));
    }
    // What follows `impl`: a type, or a trait `for` a type.
    let after_keyword = owner
        .head
        .iter()
        .map(|&token| outline.code.at(token))
        .skip_while(|&word| word != "impl");
    let words: Vec<&str> = after_keyword.skip(1).collect();
    let mut paths: Vec<String> = words
        .split(|&word| word == "for")
        .map(<[&str]>::concat)
        .collect();
    paths.reverse();
    format!("<{}>::{name}", paths.join(" as "))
}

/// An expression that makes one of this type.
fn instance(outline: &Outline, type_name: &str) -> String {
    let has_fields = |item: &CodeItem| {
        item.kind == ItemKind::Class && item.name == type_name && outline.quote(item).contains(": ")
    };
    let is_plain_new = |item: &CodeItem| {
        let is_of_the_type = outline
            .parent(item)
            .is_some_and(|parent| parent.name == type_name);
        item.name == "new" && is_of_the_type && outline.parameters(item).is_empty()
    };
    if outline.items.iter().any(is_plain_new) {
        format!("{type_name}::new()")
    } else if outline.items.iter().any(has_fields) {
        format!("{type_name}::default()")
    } else {
        format!("{type_name} {{}}")
    }
}
