//! Takes out a file's package, `main`, tests and earlier versions, and adds LeetCode's imports and the call.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use crate::run::entry::Choice;
use crate::run::source::items::Items;
use crate::run::source::{Dialect, Source, pattern};

const DIALECT: Dialect = Dialect {
    strings: r#""(?:\\.|[^"\\\n])*"|`[^`]*`?|'(?:\\.[^'\n]{0,8}|[^\\'\n])'"#,
    comments_nest: false,
};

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
    ("maps", "Clone[map[int]int]"),
    ("cmp", "Less[int]"),
    ("bytes", "Equal"),
    ("errors", "New"),
    ("log", "Print"),
    ("math/rand", "Intn"),
    ("os", "Exit"),
    ("bufio", "NewReader"),
    ("reflect", "DeepEqual"),
    ("runtime/debug", "SetGCPercent"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
    ("container/ring", "New"),
    ("container/heap", "Init"),
    ("container/list", "New"),
];

/// It imports these too, from the `gods` module.
const GODS: [&str; 8] = [
    "sets/hashset",
    "sets/treeset",
    "maps/hashmap",
    "maps/treemap",
    "lists/arraylist",
    "stacks/arraystack",
    "queues/priorityqueue",
    "trees/redblacktree",
];

pub struct Fitted {
    pub source: String,
    pub choice: Choice,
    pub has_outside_imports: bool,
}

/// `has_min_and_max` is whether the toolchain has those built in.
pub fn fit(text: &str, wanted: Option<&str>, has_min_and_max: bool) -> Result<Fitted> {
    let mut source = Source::new(
        &text.replace("//go:build", "//").replace("// +build", "//"),
        DIALECT,
    );
    source.remove_all(r"(?m)^\s*package\s+\w+");
    let mut imports = take_imports(&mut source);
    // Declarations end at a line break, and the reader of items wants a semicolon.
    for declaration in source.find(r"\n(?:func|type|var|const)\b") {
        source
            .code
            .replace_range(declaration.span.start..=declaration.span.start, ";");
    }

    let items = Items::of(&source);
    let (entry, choice) = items.entry(&source, wanted)?;
    // Methods of different types may share a name, and there may be many of `init`.
    items.remove_earlier_versions(entry, &mut source, |item| {
        (item.parameters.is_some()
            && item.parents.is_empty()
            && !is_method(&item.head)
            && item.name != "init")
            .then(String::new)
    });
    items.remove_tests(entry, &mut source, |item| {
        item.name == "main" || item.head.contains("testing.")
    });

    let used: HashSet<String> = source
        .find(r"(?:^|[^.\w])(\w+)\.[A-Z]")
        .into_iter()
        .map(|mut found| found.groups.remove(1))
        .collect();
    // A name that is declared in the file is no package.
    let is_declared = |name: &str| {
        source.has(&format!(
            r"\b{name}\s*:?=[^=]|\b(?:var|func|type)\s+{name}\b|[(,]\s*{name}\s+[*\[\w]"
        ))
    };
    let is_used = |name: &str| used.contains(name);
    imports.retain(|name, _| is_used(name));
    for path in GODS
        .into_iter()
        .filter(|path| is_used(last_part(path)) && !is_declared(last_part(path)))
    {
        imports
            .entry(last_part(path).to_owned())
            .or_insert_with(|| format!("github.com/emirpasic/gods/{path}"));
    }
    let mut ending = String::new();
    for (path, member) in SUPPLIED {
        let name = last_part(path);
        let is_global = || source.has(&format!(r"(?:^|;)(?:func|var|type)\s+{name}\b"));
        if is_used(name)
            && !is_global()
            && imports
                .entry(name.to_owned())
                .or_insert_with(|| (*path).to_owned())
                == path
        {
            // The name may turn out to be a variable's, and an unused import is an error.
            ending += &format!("var _ = {name}.{member}\n");
        }
    }
    for (name, beats) in [("min", '<'), ("max", '>')]
        .into_iter()
        .filter(|_| !has_min_and_max)
    {
        if source.has(&format!(r"\b{name}\("))
            && !source.has(&format!(r"(?:^|;)(?:func|var)\s+{name}\b"))
        {
            ending += &format!(
                "func {name}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64](best T, others ...T) T {{ \
                 for _, other := range others {{ if other {beats} best {{ best = other }} }}; return best }}\n"
            );
        }
    }

    let is_supplied = |path: &String| SUPPLIED.iter().any(|supplied| supplied.0 == path);
    let has_outside_imports = !imports.values().all(is_supplied);
    let imports: String = imports
        .iter()
        .map(|(name, path)| format!("import {name} \"{path}\"\n"))
        .collect();
    source.insert(0, format!("package main\n{imports}//line solution.go:1\n"));
    let receiver = pattern(r"^func\s*\([^)]*?(\w+)\s*\)").captures(&entry.head);
    let receiver = receiver.map_or(String::new(), |receiver| format!("new({}).", &receiver[1]));
    let element = entry
        .parameters
        .as_deref()
        .and_then(|parameters| parameters.rsplit(']').next())
        .unwrap_or_default()
        .trim();
    source.append(&format!(
        "//line supplied:1\n{ending}//line call:1\nfunc frogJumpEntry(given []int) interface{{}} {{ stones := make([]{element}, len(given)); \
         for index, stone := range given {{ stones[index] = {element}(stone) }}; return {receiver}{}(stones) }}",
        entry.name,
    ));
    Ok(Fitted {
        source: source.finish(),
        choice,
        has_outside_imports,
    })
}

/// Removes the imports, since some will no longer be used. Returns their paths by name.
fn take_imports(source: &mut Source) -> BTreeMap<String, String> {
    let mut imports = BTreeMap::new();
    let one_import = pattern(r#"(?m)(?:^|[(;])[ \t]*(\w+)?[ \t]*"([^"]+)""#);
    for block in source.find(r"(?m)^import\b([ \t]*\([^)]*\)|.*)") {
        for import in one_import.captures_iter(&block.groups[1]) {
            let name = import
                .get(1)
                .map_or(last_part(&import[2]), |alias| alias.as_str());
            if name
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            {
                imports.insert(name.to_owned(), import[2].to_owned());
            }
        }
        source.remove(block.span);
    }
    imports
}

fn is_method(head: &str) -> bool {
    head.strip_prefix("func")
        .is_some_and(|rest| rest.trim_start().starts_with('('))
}

/// The name that a package goes by: that of `math/rand/v2` is `rand`.
fn last_part(path: &str) -> &str {
    let is_version = |part: &&str| {
        part.strip_prefix('v')
            .is_some_and(|number| number.parse::<u32>().is_ok())
    };
    path.rsplit('/')
        .find(|part| !is_version(part))
        .unwrap_or(path)
}
