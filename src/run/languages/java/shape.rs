//! Takes out a file's package, tests and earlier versions, and adds what LeetCode imports.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::Result;

use crate::run::entry::Choice;
use crate::run::source::items::{Item, Items, by_parameter_types};
use crate::run::source::{Dialect, Source, pattern};

const DIALECT: Dialect = Dialect {
    strings: r#""""(?s:.*?)(?:"""|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]{0,5}|[^\\'\n])'"#,
    comments_nest: false,
};

const SUPPLIED: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; \
                        import java.io.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
                        import java.util.regex.*; import javafx.util.*; ";

pub struct Fitted {
    pub source: String,
    /// For the driver, as `Outer$Inner#method`.
    pub entry: String,
    pub choice: Choice,
    /// Those that were taken out, as they are not of the JDK.
    pub outside_imports: Vec<String>,
}

pub fn fit(text: &str, wanted: Option<&str>) -> Result<Fitted> {
    let mut source = Source::new(text, DIALECT);
    source.remove_all(r"\bpackage\s+[\w.\s]*;");
    let (mut imports_end, mut outside_imports) = (0, Vec::new());
    for import in source.find(r"\bimport\s+(?:static\s+)?([\w.]+\*?)\s*;") {
        imports_end = import.span.end;
        if !import.groups[1].starts_with("java.") {
            source.remove(import.span);
            outside_imports.extend(
                Some(import.groups[1].clone()).filter(|name| !name.starts_with("javafx.util")),
            );
        }
    }
    // Annotations never change an answer, and their libraries are seldom here.
    let annotations = source.find(r"@([A-Z][\w.]*|org\.[\w.]+)(?:\s*\((?:[^()]|\([^()]*\))*\))?");
    let marks_a_test = pattern("Test|Before|After|Rule|Parameter|Benchmark|Setup|Mock");
    let test_marks: Vec<usize> = annotations
        .iter()
        .filter(|found| marks_a_test.is_match(&found.groups[1]))
        .map(|found| found.span.start)
        .collect();
    let is_for_tests = |span: &Range<usize>| {
        test_marks
            .get(test_marks.partition_point(|&at| at < span.start))
            .is_some_and(|at| span.contains(at))
    };
    annotations
        .into_iter()
        .for_each(|found| source.remove(found.span));

    let items = Items::of(&source);
    let (entry, choice) = items.entry(&source, wanted)?;
    items.remove_earlier_versions(entry, &mut source, by_parameter_types());
    items.remove_tests(entry, &mut source, |item| {
        item.name == "main" || is_for_tests(&item.span)
    });
    remove_leftovers(&items, entry, &mut source, |field| {
        !outside_imports.is_empty() || is_for_tests(field)
    });
    // A public class would have to be in a file of its own name.
    for public in source
        .find(r"\bpublic\b")
        .into_iter()
        .filter(|public| items.is_top_level(public.span.start))
    {
        source.remove(public.span);
    }

    // A class becomes a file, and not every system's names can hold every letter.
    let classes: HashSet<&str> = items
        .all
        .iter()
        .filter(|item| item.parameters.is_none())
        .map(|item| &item.name[..])
        .collect();
    let is_renamed =
        |word: &str| !word.is_ascii() && (classes.contains(word) || word == entry.name);
    let words = source
        .words(0..text.len())
        .filter(|(_, word)| is_renamed(word));
    for (span, name) in
        Vec::from_iter(words.map(|(at, word)| (at..at + word.len(), in_ascii(word))))
    {
        source.insert(span.start, name);
        source.remove(span);
    }

    source.insert(0, SUPPLIED);
    let mut owners: Vec<String> = entry
        .parents
        .iter()
        .map(|&parent| in_ascii(&items.all[parent].name))
        .collect();
    if owners.is_empty() {
        source.insert(imports_end, "class Solution {");
        source.append("}");
        owners.push("Solution".to_owned());
    }
    Ok(Fitted {
        source: source.finish(),
        entry: format!("{}#{}", owners.join("$"), in_ascii(&entry.name)),
        choice,
        outside_imports,
    })
}

/// What nothing names is often left from a test, and built on a class that is not here.
fn remove_leftovers(
    items: &Items,
    entry: &Item,
    source: &mut Source,
    may_be_leftover: impl Fn(&Range<usize>) -> bool,
) {
    let mut mentions = HashMap::<&str, Range<usize>>::new();
    for (at, word) in source.words(0..source.code.len()) {
        mentions.entry(word).or_insert(at..at).end = at;
    }
    let is_named_outside = |name: &str, span: &Range<usize>| {
        mentions
            .get(name)
            .is_some_and(|all| all.start < span.start || all.end >= span.end)
    };

    let classes = items
        .all
        .iter()
        .filter(|item| item.parents.is_empty() && !item.span.contains(&entry.span.start));
    let classes = classes
        .filter(|class| !is_named_outside(&class.name, &class.span))
        .map(|class| class.span.clone());
    let declaration =
        pattern(r"^\s*(?:[\w.]+(?:<.*?>)?(?:\[\])*\s+)+(\w+)\s*(?:=[^,]*(?:\(.*\))?)?;$");
    let is_unused = |field: &&Range<usize>| {
        declaration
            .captures(&source.code[(*field).clone()])
            .is_some_and(|found| {
                !is_named_outside(&found[1], field) && mentions.contains_key(&found[1])
            })
    };
    let fields = items
        .fields
        .iter()
        .filter(|field| may_be_leftover(field))
        .filter(is_unused)
        .cloned();
    for span in Vec::from_iter(classes.chain(fields)) {
        source.remove(span);
    }
}

fn in_ascii(name: &str) -> String {
    name.chars()
        .map(|letter| {
            if letter.is_ascii() {
                letter.to_string()
            } else {
                format!("_{:x}", u32::from(letter))
            }
        })
        .collect()
}
