//! In a file with several versions of the solution, what a later version defines again.

use std::collections::HashSet;

use super::{EntryFunction, is_script};
use crate::check::source::code::Syntax;
use crate::check::source::outline::{CodeItem, ItemKind, Outline};

/// Two items clash if these are the same.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    scope: Vec<String>,
    name: &'a str,
    /// What else tells one from another of that name, such as the types of its parameters.
    overload: String,
}

/// For each item, whether a later one clashes with it.
pub(super) fn find_earlier(outline: &Outline, entry: &EntryFunction) -> Vec<bool> {
    let mut is_earlier = vec![false; outline.items.len()];
    let mut later = HashSet::new();
    for (index, item) in outline.items.iter().enumerate().rev() {
        let is_defined_again =
            identity(outline, item).is_some_and(|identity| !later.insert(identity));
        let is_the_chosen_one = entry.is_held_by[index] && !is_script(outline);
        is_earlier[index] = is_defined_again && !is_the_chosen_one;
    }

    // With only one version, a name that is defined twice is a slip.
    let is_a_version = |(index, item): (usize, &CodeItem)| {
        entry.has_name(item.name) || (is_script(outline) && entry.is_held_by[index])
    };
    if outline
        .items
        .iter()
        .enumerate()
        .filter(|&each| is_a_version(each))
        .count()
        < 2
    {
        is_earlier.fill(false);
    }
    is_earlier
}

/// `None` for what may be written any number of times.
fn identity<'a>(outline: &Outline<'a>, item: &CodeItem<'a>) -> Option<Identity<'a>> {
    let syntax = outline.code.syntax;
    let is_declared = ["var", "let", "const"]
        .iter()
        .any(|keyword| outline.head_has(item, keyword));
    let is_assignment = is_script(outline) && item.kind == ItemKind::Statement && !is_declared;
    let may_repeat = item.kind == ItemKind::Scope || is_assignment || matches!(item.name, "" | "_");
    if may_repeat || (syntax == Syntax::Go && item.name == "init") {
        return None;
    }

    let overload = match syntax {
        Syntax::Cpp | Syntax::Java if item.kind == ItemKind::Function => {
            qualifier(outline, item) + &parameter_types(outline, item)
        }
        Syntax::Go => outline.receiver_type(item).unwrap_or_default().to_owned(),
        _ => String::new(),
    };
    // The whole head, since `impl Solution` and `impl Display for Solution` are different scopes.
    let scope_of = |ancestor: &CodeItem| match ancestor.kind {
        ItemKind::Scope => ancestor
            .head
            .iter()
            .map(|&token| outline.code.at(token))
            .collect(),
        _ => ancestor.name.to_owned(),
    };
    let scope = outline.ancestors(item).into_iter().map(scope_of).collect();
    Some(Identity {
        scope,
        name: item.name,
        overload,
    })
}

/// The `Solution::` of `bool Solution::canCross(…)`, or the `~` of a destructor.
fn qualifier(outline: &Outline, function: &CodeItem) -> String {
    let code = &outline.code;
    match outline.signature(function) {
        Some(signature) if matches!(code.before(signature.name), "::" | "~") => code
            .quote(signature.name.saturating_sub(2)..signature.name)
            .to_owned(),
        // The symbols of an operator are no part of its name.
        Some(signature) => code.quote(signature.name + 1..signature.bracket).to_owned(),
        None => String::new(),
    }
}

fn parameter_types(outline: &Outline, function: &CodeItem) -> String {
    let mut types = String::from("(");
    for parameter in outline.parameters(function) {
        let without_name = parameter.start..parameter.end - 1;
        types.extend(without_name.map(|token| outline.code.at(token)));
        types.push(',');
    }
    types
}
