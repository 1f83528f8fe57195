use std::collections::BTreeMap;

use super::Adapted;
use super::items::{entry, items, remove_earlier_versions, remove_tests};
use super::source::{Source, pattern};

/// The packages that LeetCode imports when they are used, each with one of its names.
const SUPPLIED: &[(&str, &str)] = &[
    ("fmt", "Sprint"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("math/big", "NewInt"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("slices", "Max[[]int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
];

pub fn adapt(text: &str) -> Option<Adapted> {
    let mut source = Source::new(&text.replace("//go:build", "//"));
    source.remove_all(r"(?m)^\s*package\s+\w+");
    let mut imports = take_imports(&mut source);
    // Declarations end at a line break, and the reader of items wants a semicolon.
    for declaration in source.find(r"\n(?:func|type|var|const)\b") {
        source.code.replace_range(declaration.span.start..=declaration.span.start, ";");
    }

    // Methods of different types may share a name, which here would look like two versions.
    let mut functions = items(&source);
    functions.retain(|item| item.parameters.is_some() && item.parents.is_empty() && !is_method(&item.head));
    let items = items(&source);
    let (entry, choice) = entry(&items, &source)?;
    remove_earlier_versions(&functions, &mut source, false);
    remove_tests(&items, entry, &mut source, |item| item.name == "main" || item.head.contains("testing."));

    let is_used = |name: &str| source.has(&format!(r"\b{name}\.[A-Z]"));
    imports.retain(|name, _| is_used(name));
    let mut ending = String::new();
    for (path, member) in SUPPLIED {
        let name = last_part(path);
        if is_used(name) && imports.entry(name.to_owned()).or_insert_with(|| (*path).to_owned()) == path {
            // The name may turn out to be a variable's, and an unused import is an error.
            ending += &format!("var _ = {name}.{member}\n");
        }
    }
    // Built in from Go 1.21, which is newer than some systems have.
    for (name, beats) in [("min", '<'), ("max", '>')] {
        if source.has(&format!(r"\b{name}\(")) && !source.has(&format!(r"(?:^|;)(?:func|var)\s+{name}\b")) {
            ending += &format!(
                "func {name}[T int | int32 | int64 | uint | float64](best T, others ...T) T {{ \
                 for _, other := range others {{ if other {beats} best {{ best = other }} }}; return best }}\n"
            );
        }
    }

    let imports: String = imports.iter().map(|(name, path)| format!("import {name} \"{path}\"\n")).collect();
    source.insert(0, format!("package main\n{imports}//line solution.go:1\n"));
    let receiver = pattern(r"^func\s*\([^)]*?(\w+)\s*\)").captures(&entry.head);
    let receiver = receiver.map_or(String::new(), |receiver| format!("new({}).", &receiver[1]));
    let element = entry.parameters.as_deref()?.rsplit(']').next()?.trim();
    source.append(&format!(
        "//line call:1\n{ending}func frogJumpEntry(stones []int) any {{ return {receiver}{}(frogJumpConvert[{element}](stones)) }}",
        entry.name,
    ));
    Some(Adapted { source: source.finish(), entry: String::new(), choice })
}

/// Removes the imports, since some will no longer be used. Returns their paths by name.
fn take_imports(source: &mut Source) -> BTreeMap<String, String> {
    let mut imports = BTreeMap::new();
    for block in source.find(r"(?m)^import\b([ \t]*\([^)]*\)|.*)") {
        for import in pattern(r#"(?m)(?:^|[(;])[ \t]*(\w+)?[ \t]*"([^"]+)""#).captures_iter(&block.groups[1])
        {
            let name = import.get(1).map_or(last_part(&import[2]), |alias| alias.as_str());
            if name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
                imports.insert(name.to_owned(), import[2].to_owned());
            }
        }
        source.remove(block.span);
    }
    imports
}

fn is_method(head: &str) -> bool {
    head.strip_prefix("func").is_some_and(|rest| rest.trim_start().starts_with('('))
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
