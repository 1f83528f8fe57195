//! The items that the solution names, and those that they name in turn.

use std::collections::HashMap;

use super::{EntryFunction, own_tokens};
use crate::check::source::outline::{ItemKind, Outline};

/// For each item, whether the solution may need it.
pub(super) fn find(outline: &Outline, entry: &EntryFunction) -> Vec<bool> {
    let items = &outline.items;
    let mut unreached_by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut members: Vec<Vec<usize>> = vec![Vec::new(); items.len()];
    for (index, item) in items.iter().enumerate() {
        unreached_by_name.entry(item.name).or_default().push(index);
        if let Some(parent) = item.parent {
            members[parent].push(index);
        }
    }

    let mut is_needed = vec![false; items.len()];
    let mut waiting: Vec<usize> = (0..items.len())
        .filter(|&index| entry.is_held_by[index])
        .collect();
    while let Some(index) = waiting.pop() {
        if is_needed[index] {
            continue;
        }
        is_needed[index] = true;
        for word in outline.code.words(own_tokens(outline, index)) {
            waiting.extend(unreached_by_name.remove(word).unwrap_or_default());
        }
        // A helper class has members that are used without being named, such as its hash.
        if items[index].kind == ItemKind::Class && !entry.is_held_by[index] {
            waiting.extend(
                members[index]
                    .iter()
                    .filter(|&&member| items[member].name != "main"),
            );
        }
    }
    is_needed
}
