//! Repairs of where a compiled solution stands: in a package, out of reach, or in no class.

use super::Patch;
use crate::check::source::entry;
use crate::check::source::outline::{CodeItem, ItemKind, Outline};
use crate::check::source::repair::RepairKind;

/// Java's would come after the site's imports, and Go's must be `main`.
pub fn package_line(outline: &Outline, patch: &mut Patch) {
    for item in outline
        .top_level()
        .filter(|item| item.kind == ItemKind::Package)
    {
        // Prose above it, or a missing semicolon, would make the item more than that line.
        let lines = outline.lines(item);
        if lines.start() == lines.end() && outline.quote(item) != "package main" {
            patch.edits.remove(outline.code.span(item.tokens.clone()));
            patch.tell_as_refused(RepairKind::PackageLine, lines, outline.quote(item));
        }
    }
}

/// Rust's `impl super::Solution`, or `impl super::Solution for Solution`, in a file that has no parent here.
pub fn parent_module(outline: &Outline, patch: &mut Patch) {
    for item in outline
        .top_level()
        .filter(|item| item.kind == ItemKind::Scope)
    {
        let Some(path) = outline.find_in_head(item, "super") else {
            continue;
        };
        let after_path = match outline.find_in_head(item, "for") {
            Some(keyword) => keyword + 1,
            None => item.head[item.head.len() - 1],
        };
        let line = outline.code.tokens[path].line;
        let tokens = path..after_path.max(path + 1);
        patch.edits.remove(outline.code.span(tokens.clone()));
        patch.tell_as_refused(
            RepairKind::PackageLine,
            line..=line,
            outline.code.quote(tokens),
        );
    }
}

/// In Java.
pub fn private_method(outline: &Outline, wanted: Option<&str>, patch: &mut Patch) {
    let Some(entry) = entry_of(outline, wanted) else {
        return;
    };
    if let Some(keyword) = outline.find_in_head(entry, "private") {
        let token = &outline.code.tokens[keyword];
        patch.edits.replace(token.span(), "public");
        patch.tell_as_refused(
            RepairKind::PrivateMethod,
            token.line..=token.line,
            entry.name,
        );
    }
}

/// In C++, where the members of a `class` are private until a label says otherwise.
pub fn private_member(outline: &Outline, wanted: Option<&str>, patch: &mut Patch) {
    let Some(entry) = entry_of(outline, wanted) else {
        return;
    };
    let Some(class) = outline.parent(entry) else {
        return;
    };
    let above = outline
        .items
        .iter()
        .filter(|item| item.parent == entry.parent && item.tokens.start < entry.tokens.start);
    let mut first_words = above.map(|item| outline.code.at(item.tokens.start));
    let is_public =
        match first_words.rfind(|word| matches!(*word, "public" | "protected" | "private")) {
            Some(label) => label == "public",
            None => !outline.head_has(class, "class"),
        };
    if !is_public {
        let token = &outline.code.tokens[entry.tokens.start];
        patch.edits.insert(token.start, "public: ");
        patch.tell_as_refused(
            RepairKind::PrivateMethod,
            token.line..=token.line,
            entry.name,
        );
    }
}

/// Java methods that were copied without their class.
pub fn missing_class(outline: &Outline, wanted: Option<&str>, patch: &mut Patch) {
    if entry_of(outline, wanted).is_none_or(|entry| entry.parent.is_some()) {
        return;
    }
    // Then a brace has closed it too early, which is for the compiler to point out.
    if outline.top_level().any(|item| item.name == "Solution") {
        return;
    }
    let is_member = |item: &&CodeItem| !matches!(item.kind, ItemKind::Package | ItemKind::Import);
    let (Some(first), Some(last)) = (
        outline.top_level().find(is_member),
        outline.code.tokens.last(),
    ) else {
        return;
    };
    let first = &outline.code.tokens[first.tokens.start];
    patch.edits.insert(first.start, "class Solution { ");
    patch.edits.insert(last.span().end, " }");
    patch.tell_as_refused(RepairKind::MissingClass, first.line..=last.line, "");
}

/// `None` unless the file's parts can be trusted.
fn entry_of<'a>(outline: &'a Outline, wanted: Option<&str>) -> Option<&'a CodeItem<'a>> {
    let chosen = entry::choose_in(outline, wanted).filter(|_| outline.code.is_balanced)?;
    Some(&outline.items[chosen.index])
}
