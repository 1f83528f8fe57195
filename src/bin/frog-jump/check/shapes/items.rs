//! The classes and functions of a file in a language with braces, and which function to call.

use std::ops::Range;

use regex_lite::Regex;

use super::source::{Source, pattern};

/// A class, module or function with a body.
pub struct Item {
    pub name: String,
    /// The code before the body.
    pub head: String,
    /// `None` unless it is a function.
    pub parameters: Option<String>,
    /// The indexes of the items around it, outermost first.
    pub parents: Vec<usize>,
    /// From the start of the head to the end of the body.
    pub span: Range<usize>,
}

struct Reader {
    function: Regex,
    container: Regex,
}

/// Everything outside the bodies of functions, in order.
pub fn items(source: &Source) -> Vec<Item> {
    let reader = Reader {
        function: pattern(
            r"^[^=(]*?(?:\bfunc\s*\([^)]*\)\s*)?(\w+)\s*(?:<[^()]*>|\[[^()]*\])?\s*\(([^)]*)\)",
        ),
        container: pattern(
            r"(?s).*\b(?:class|struct|namespace|interface|enum|mod|trait)\b\s*([\w:]*\w)?|\bimpl\b[^{]*?(\w+)\s*(?:<.*>\s*)?$",
        ),
    };
    let mut items: Vec<Item> = Vec::new();
    // For each open brace, its item if it has one.
    let mut open: Vec<Option<usize>> = Vec::new();
    let (mut head_start, mut parentheses) = (0, 0_usize);
    for (at, byte) in source.code.bytes().enumerate() {
        match byte {
            b'(' => parentheses += 1,
            b')' => parentheses = parentheses.saturating_sub(1),
            b'{' if parentheses == 0 => {
                let in_container =
                    |parent: &Option<usize>| parent.filter(|&parent| items[parent].parameters.is_none());
                let parents: Option<Vec<usize>> = open.iter().map(in_container).collect();
                let item = parents.and_then(|parents| reader.item(&source.code, head_start..at, parents));
                open.push(item.as_ref().map(|_| items.len()));
                items.extend(item);
            }
            b'}' if parentheses == 0 => {
                if let Some(item) = open.pop().flatten() {
                    items[item].span.end = at + 1;
                }
            }
            _ => {}
        }
        if parentheses == 0 && matches!(byte, b'{' | b'}' | b';') {
            head_start = at + 1;
        }
    }
    items
}

impl Reader {
    fn item(&self, code: &str, span: Range<usize>, parents: Vec<usize>) -> Option<Item> {
        let head = code[span.clone()].trim();
        let (name, parameters) = match self.function.captures(head) {
            Some(function) => (function[1].to_owned(), Some(function[2].to_owned())),
            None => {
                let container = self.container.captures(head)?;
                (container.get(1).or(container.get(2)).map_or("", |name| name.as_str()).to_owned(), None)
            }
        };
        // An item that is never closed runs to the end, and the compiler says so.
        Some(Item { name, head: head.to_owned(), parameters, parents, span: span.start..code.len() })
    }
}

/// Whether `at` is outside the body of every item.
pub fn is_top_level(at: usize, items: &[Item], source: &Source) -> bool {
    !items.iter().any(|item| item.span.contains(&at) && source.code[item.span.start..at].contains('{'))
}

/// How well a name fits: 2 for `canCross` however it is cased, 1 for `canCross2` and the like.
pub fn name_fit(name: &str) -> u8 {
    let name = name.replace('_', "").to_lowercase();
    u8::from(name.starts_with("cancross")) + u8::from(name == "cancross")
}

/// The exact name beats a longer one, the class `Solution` beats others, and the last beats the rest.
pub fn entry<'a>(items: &'a [Item], source: &Source) -> Option<(&'a Item, Option<String>)> {
    let type_arguments = pattern("<.*?>");
    let takes_one = |item: &&Item| {
        let parameters = type_arguments.replace_all(item.parameters.as_deref().unwrap_or_default(), "");
        let is_required = |parameter: &&str| {
            !parameter.is_empty() && !parameter.ends_with("self") && !parameter.contains('=')
        };
        parameters.split(',').map(str::trim).filter(is_required).count() == 1
    };
    let versions: Vec<&Item> =
        items.iter().filter(|item| name_fit(&item.name) > 0).filter(takes_one).collect();
    let in_solution =
        |item: &Item| item.parents.last().is_some_and(|&parent| items[parent].name == "Solution");
    let chosen = *versions.iter().max_by_key(|item| (name_fit(&item.name), in_solution(item)))?;

    let is_obvious = versions.iter().filter(|item| name_fit(&item.name) == 2).count() == 1;
    let name_at = chosen.span.start + source.code[chosen.span.clone()].find(&chosen.name).unwrap_or(0);
    Some((chosen, (!is_obvious).then(|| format!("{}, from line {}", chosen.name, source.line_of(name_at)))))
}

/// In a file with several versions, removes each item that a later one defines again.
pub fn remove_earlier_versions(items: &[Item], source: &mut Source, may_overload: bool) {
    if items.iter().filter(|item| name_fit(&item.name) > 0).count() < 2 {
        return;
    }
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let names = pattern(r"\w+\s*(,|$)");
    let identity = |item: &Item| {
        let scope: Vec<String> = item.parents.iter().map(|&parent| squeezed(&items[parent].head)).collect();
        let types =
            item.parameters.as_deref().map(|parameters| squeezed(&names.replace_all(parameters, "$1")));
        (scope, item.name.clone(), types.map(|types| if may_overload { types } else { String::new() }))
    };
    let reopens = pattern(r"\b(impl|namespace)\b");
    let identities: Vec<_> = items.iter().map(identity).collect();
    for (index, item) in items.iter().enumerate() {
        let is_reopened = item.parameters.is_none() && reopens.is_match(&item.head);
        if !is_reopened && !item.name.is_empty() && identities[index + 1..].contains(&identities[index]) {
            source.remove(item.span.clone());
        }
    }
}

/// Removes the functions that are `own`, and all those that call the solution without being part of it.
pub fn remove_tests(items: &[Item], entry: &Item, source: &mut Source, own: impl Fn(&Item) -> bool) {
    let mut needed = vec![entry];
    let mut others: Vec<&Item> =
        items.iter().filter(|item| item.parameters.is_some() && item.span != entry.span).collect();
    let mentions = |item: &Item, name: &str| {
        source.code[item.span.clone()]
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .any(|word| word == name)
    };
    while let Some(index) =
        others.iter().position(|other| needed.iter().any(|item| mentions(item, &other.name)))
    {
        needed.push(others.swap_remove(index));
    }
    let mut removed = vec![entry];
    while let Some(index) =
        others.iter().position(|other| own(other) || removed.iter().any(|item| mentions(other, &item.name)))
    {
        removed.push(others.swap_remove(index));
    }
    removed[1..].iter().for_each(|item| source.remove(item.span.clone()));
}
