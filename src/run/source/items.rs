//! The classes and functions of a file in a language with braces.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::Result;
use regex_lite::Regex;

use super::{Source, pattern};
use crate::run::entry::{self, Candidate, Choice};

/// Items nested deeper than this are passed over.
const DEEPEST: usize = 16;

/// A class, module or function with a body.
pub struct Item {
    pub name: String,
    name_at: usize,
    /// The code before the body.
    pub head: String,
    /// `None` unless it is a function.
    pub parameters: Option<String>,
    /// The indexes of the items around it, outermost first.
    pub parents: Vec<usize>,
    /// From the start of the head to the end of the body.
    pub span: Range<usize>,
    body_at: usize,
}

/// Everything outside the bodies of functions, in order.
pub struct Items {
    pub all: Vec<Item>,
    /// The statements in the bodies of classes that have no braces, such as most fields.
    pub fields: Vec<Range<usize>>,
}

struct Reader {
    function: Regex,
    container: Regex,
}

impl Items {
    pub fn of(source: &Source) -> Self {
        let reader = Reader {
            function: pattern(
                r"^[^=(]*?(?:\bfunc\s*\([^)]*\)\s*)?(\w+)\s*(?:<[^()]*>|\[[^()]*\])?\s*\(([^)]*)\)",
            ),
            container: pattern(
                r"(?s).*\b(?:class|struct|namespace|interface|enum|mod|trait)\b\s*([\w:]*\w)?|\bimpl\b[^{]*?(\w+)\s*(?:<.*>\s*)?$",
            ),
        };
        let (mut all, mut fields) = (Vec::<Item>::new(), Vec::new());
        // For each open brace, its item if it has one.
        let mut open: Vec<Option<usize>> = Vec::new();
        let (mut head_start, mut parentheses) = (0, 0_usize);
        for (at, byte) in source.code.bytes().enumerate() {
            let in_container =
                |parent: &Option<usize>| parent.filter(|&parent| all[parent].parameters.is_none());
            match byte {
                b'(' => parentheses += 1,
                b')' => parentheses = parentheses.saturating_sub(1),
                b'{' if parentheses == 0 => {
                    let parents: Option<Vec<usize>> = open
                        .iter()
                        .rev()
                        .map(in_container)
                        .take(DEEPEST + 1)
                        .collect();
                    let parents = parents.filter(|parents| parents.len() <= DEEPEST);
                    let item = parents.and_then(|parents| {
                        reader.item(source, head_start..at, parents.into_iter().rev().collect())
                    });
                    open.push(item.as_ref().map(|_| all.len()));
                    all.extend(item);
                }
                b'}' if parentheses == 0 => {
                    if let Some(item) = open.pop().flatten() {
                        all[item].span.end = at + 1;
                    }
                }
                b';' if parentheses == 0 && open.last().and_then(in_container).is_some() => {
                    fields.push(head_start..at + 1)
                }
                _ => {}
            }
            if parentheses == 0 && matches!(byte, b'{' | b'}' | b';') {
                head_start = at + 1;
            }
        }
        Self { all, fields }
    }

    /// Whether `at` is outside the body of every item.
    pub fn is_top_level(&self, at: usize) -> bool {
        let last_opened = self.all[..self.all.partition_point(|item| item.body_at < at)].last();
        last_opened.is_none_or(|item| {
            item.parents
                .first()
                .map_or(item, |&outermost| &self.all[outermost])
                .span
                .end
                <= at
        })
    }

    pub fn entry(&self, source: &Source, wanted: Option<&str>) -> Result<(&Item, Choice)> {
        let type_arguments = pattern("<.*?>");
        let candidate = |item: &Item| {
            let parameters =
                type_arguments.replace_all(item.parameters.as_deref().unwrap_or_default(), "");
            let given: Vec<&str> = parameters
                .split(',')
                .map(str::trim)
                .filter(|each| !each.is_empty() && !each.ends_with("self"))
                .collect();
            let required = given.iter().filter(|each| !each.contains('=')).count();
            Candidate {
                name: item.name.clone(),
                owner: item
                    .parents
                    .last()
                    .map_or(String::new(), |&parent| self.all[parent].name.clone()),
                required,
                parameter: given.first().copied().unwrap_or_default().to_owned(),
                is_callable: required == 1,
                line: source.line_of(item.name_at),
            }
        };
        let (index, choice) = entry::choose(
            &Vec::from_iter(self.all.iter().map(candidate)),
            wanted,
            &source.text,
        )?;
        Ok((&self.all[index], choice))
    }

    /// In a file with several versions, removes each item that a later one defines again.
    /// `identity` says what must be the same beside the name and the scope, or `None` to leave an item alone.
    pub fn remove_earlier_versions(
        &self,
        entry: &Item,
        source: &mut Source,
        identity: impl Fn(&Item) -> Option<String>,
    ) {
        if self
            .all
            .iter()
            .filter(|item| item.name == entry.name)
            .count()
            < 2
        {
            return;
        }
        let mut later = HashSet::new();
        for item in self.all.iter().rev().filter(|item| !item.name.is_empty()) {
            let scope: Vec<&str> = item
                .parents
                .iter()
                .map(|&parent| &self.all[parent].name[..])
                .collect();
            let traits = item.parents.last().map(|&parent| {
                self.all[parent]
                    .head
                    .rsplit_once(" for ")
                    .map(|head| head.0)
            });
            let is_again = identity(item).is_some_and(|identity| {
                !later.insert((
                    scope,
                    traits,
                    &item.name,
                    item.parameters.is_some(),
                    identity,
                ))
            });
            if is_again && !item.span.contains(&entry.span.start) {
                source.remove(item.span.clone());
            }
        }
    }

    /// Removes the functions that are `own`, and all those that call the solution without being part of it.
    pub fn remove_tests(&self, entry: &Item, source: &mut Source, own: impl Fn(&Item) -> bool) {
        let functions: Vec<&Item> = self
            .all
            .iter()
            .filter(|item| item.parameters.is_some())
            .collect();
        let (mut callees, mut callers) = (
            HashMap::<&str, Vec<&str>>::new(),
            HashMap::<&str, Vec<&str>>::new(),
        );
        for function in &functions {
            for (_, word) in source.words(function.body_at..function.span.end) {
                callees.entry(&function.name).or_default().push(word);
                callers.entry(word).or_default().push(&function.name);
            }
        }
        let needed = reach(vec![&entry.name], &callees);
        let own_names = functions
            .iter()
            .filter(|function| own(function))
            .map(|function| &function.name[..]);
        let tests = reach(own_names.chain([&entry.name[..]]).collect(), &callers);
        let unwanted = functions.iter().filter(|function| {
            tests.contains(&function.name[..]) && !needed.contains(&function.name[..])
        });
        for span in Vec::from_iter(unwanted.map(|function| function.span.clone())) {
            source.remove(span);
        }
    }
}

/// For a language that overloads: the types of a function's parameters, without their names.
pub fn by_parameter_types() -> impl Fn(&Item) -> Option<String> {
    let names = pattern(r"\w+\s*(,|$)");
    move |item| match &item.parameters {
        Some(parameters) => Some(
            names
                .replace_all(parameters, "$1")
                .split_whitespace()
                .collect(),
        ),
        None => (!item.head.contains("namespace")).then(String::new),
    }
}

fn reach<'a>(
    mut waiting: Vec<&'a str>,
    links: &HashMap<&'a str, Vec<&'a str>>,
) -> HashSet<&'a str> {
    let mut reached = HashSet::new();
    while let Some(name) = waiting.pop() {
        if reached.insert(name) {
            waiting.extend(links.get(name).into_iter().flatten());
        }
    }
    reached
}

impl Reader {
    fn item(&self, source: &Source, span: Range<usize>, parents: Vec<usize>) -> Option<Item> {
        let head = source.code[span.clone()].trim_start();
        let (head_at, head) = (span.end - head.len(), head.trim_end());
        let (name, parameters) = match self.function.captures(head) {
            Some(function) => (function.get(1), Some(function[2].to_owned())),
            None => self
                .container
                .captures(head)
                .map(|container| (container.get(1).or(container.get(2)), None))?,
        };
        let name = name.map_or(head_at..head_at, |name| {
            head_at + name.start()..head_at + name.end()
        });
        Some(Item {
            name_at: name.start,
            name: source.text_at(name).to_owned(),
            head: head.to_owned(),
            parameters,
            parents,
            // An item that is never closed runs to the end, and the compiler says so.
            span: span.start..source.code.len(),
            body_at: span.end,
        })
    }
}
