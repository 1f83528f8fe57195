//! What each part of a file is for. It goes by names alone, so it errs towards calling a part the solution's.

mod needed;
mod tests_of_its_own;
mod versions;

use std::collections::HashMap;

use crate::check::source::code::Syntax;
use crate::check::source::entry;
use crate::check::source::outline::{CodeItem, ItemKind, Outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The function to call, what it uses, and anything that we cannot place.
    Solution,
    Import,
    /// Something that a later part defines again.
    EarlierVersion,
    /// A test, a `main`, or something else that calls the solution or reads input for it.
    Test,
    /// A field or a class that the solution never names.
    Unused,
}

#[derive(Clone, Copy)]
pub struct FilePart<'a> {
    pub item: &'a CodeItem<'a>,
    pub role: Role,
}

pub struct Roles<'a> {
    outline: &'a Outline<'a>,
    /// One for each item.
    roles: Vec<Role>,
    /// The index of the innermost item on each line that has one.
    item_on_line: HashMap<usize, usize>,
}

impl<'a> Roles<'a> {
    pub fn of(outline: &'a Outline<'a>, wanted: Option<&str>) -> Self {
        let entry = EntryFunction::of(outline, wanted);
        let is_needed = needed::find(outline, &entry);
        let is_earlier = versions::find_earlier(outline, &entry);
        let is_test = tests_of_its_own::find(outline, &entry, &is_needed);
        let role_of = |(index, item): (usize, &CodeItem)| {
            // A script's function can fail to load only by its decorator. Elsewhere the fault is in its body.
            let can_be_unused = match item.kind {
                ItemKind::Class | ItemKind::Statement => !item.name.is_empty(),
                ItemKind::Function => is_script(outline),
                _ => false,
            };
            if item.kind == ItemKind::Import {
                Role::Import
            } else if is_earlier[index] {
                Role::EarlierVersion
            } else if is_test[index] {
                Role::Test
            } else if can_be_unused && !is_needed[index] {
                Role::Unused
            } else {
                Role::Solution
            }
        };
        let roles = outline.items.iter().enumerate().map(role_of).collect();
        Self {
            outline,
            roles,
            item_on_line: item_on_each_line(outline),
        }
    }

    /// The part that this line is in. Inside one that is not the solution's, that is the outermost such.
    pub fn of_line(&self, line: usize) -> Option<FilePart<'a>> {
        let innermost = *self.item_on_line.get(&line)?;
        Some(self.part(self.outermost_apart(innermost).unwrap_or(innermost)))
    }

    /// Every part with this role, but for those inside another.
    pub fn all(&self, role: Role) -> Vec<FilePart<'a>> {
        let is_inside_another = |index: usize| {
            self.ancestors(index)
                .any(|ancestor| self.roles[ancestor] == role)
        };
        let indexes = (0..self.roles.len())
            .filter(|&index| self.roles[index] == role && !is_inside_another(index));
        indexes.map(|index| self.part(index)).collect()
    }

    fn part(&self, index: usize) -> FilePart<'a> {
        FilePart {
            item: &self.outline.items[index],
            role: self.roles[index],
        }
    }

    /// A test goes before a class that is merely unused, as its errors may be of any kind.
    fn outermost_apart(&self, index: usize) -> Option<usize> {
        let from_inside = || std::iter::once(index).chain(self.ancestors(index));
        let is_dispensable =
            |&index: &usize| !matches!(self.roles[index], Role::Solution | Role::Unused);
        let is_unused = |&index: &usize| self.roles[index] == Role::Unused;
        from_inside()
            .filter(is_dispensable)
            .last()
            .or(from_inside().filter(is_unused).last())
    }

    fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        let parent_of = |&index: &usize| self.outline.items[index].parent;
        std::iter::successors(parent_of(&index), parent_of)
    }
}

/// The function to call, as far as the text tells.
struct EntryFunction<'a> {
    /// In a script, where only the running file can say which it is, all that it may be.
    names: Vec<&'a str>,
    /// For each item, whether it is or holds that function.
    is_held_by: Vec<bool>,
}

impl<'a> EntryFunction<'a> {
    fn of(outline: &Outline<'a>, wanted: Option<&str>) -> Self {
        let mut entry = Self {
            names: Vec::new(),
            is_held_by: vec![false; outline.items.len()],
        };
        if is_script(outline) {
            for (index, item) in outline.items.iter().enumerate() {
                for token in item
                    .tokens
                    .clone()
                    .filter(|&token| defines_entry(outline, token, wanted))
                {
                    entry.names.push(outline.code.at(token));
                    entry.is_held_by[index] = true;
                }
            }
        } else if let Some(chosen) = entry::choose_in(outline, wanted) {
            entry.names.push(outline.items[chosen.index].name);
            for index in
                std::iter::successors(Some(chosen.index), |&index| outline.items[index].parent)
            {
                entry.is_held_by[index] = true;
            }
        }
        entry.names.sort_unstable();
        entry.names.dedup();
        entry
    }

    fn has_name(&self, name: &str) -> bool {
        self.names.binary_search(&name).is_ok()
    }
}

fn is_script(outline: &Outline) -> bool {
    matches!(outline.code.syntax, Syntax::Python | Syntax::Script)
}

/// As in `def canCross`, `canCross = …`, or the method `canCross(stones) {`.
fn defines_entry(outline: &Outline, token: usize, wanted: Option<&str>) -> bool {
    let code = &outline.code;
    if !code.is_word(token) || !entry::may_be_entry(code.at(token), wanted) {
        return false;
    }
    let is_script_method = code.syntax == Syntax::Script
        && code.after(token) == "("
        && matches!(code.after(token + 1), "{" | ":");
    is_script_method
        || matches!(code.before(token), "def" | "function" | "const")
        || code.after(token) == "="
}

/// Where items share a line, the first one has it, or else the first of its members.
fn item_on_each_line(outline: &Outline) -> HashMap<usize, usize> {
    let mut item_on_line = HashMap::new();
    for (index, item) in outline.items.iter().enumerate() {
        for line in outline.lines(item) {
            if item_on_line
                .get(&line)
                .is_none_or(|&earlier| Some(earlier) == item.parent)
            {
                item_on_line.insert(line, index);
            }
        }
    }
    item_on_line
}

/// The tokens of an item that are not those of its members.
fn own_tokens(outline: &Outline, index: usize) -> std::ops::Range<usize> {
    let tokens = &outline.items[index].tokens;
    match outline.items.get(index + 1) {
        Some(first_member) if first_member.parent == Some(index) => {
            tokens.start..first_member.tokens.start
        }
        _ => tokens.clone(),
    }
}
