//! Go, where LeetCode supplies the package line, and imports the packages that are used.

#[cfg(feature = "cli")]
pub mod native;

use std::collections::HashSet;

use crate::check::source::code::{Edits, Syntax};
use crate::check::source::fitting::{FitJob, RENAMED_MAIN, SourceFile, Version};
use crate::check::source::language::{Language, NewFeature};
use crate::check::source::outline::{CodeItem, ItemKind, Outline};

pub static GO: Language = Language {
    name: "Go",
    key: "go",
    extensions: &["go"],
    listing: include_str!("../../../../listings/frog_jump.go"),
    greatest_position: u64::MAX,
    syntax: Syntax::Go,
    fit: Some(fit),
    batch: None,
    other_options: |_, _, _| None,
    unknown_name: r"undefined: (\w+)",
    missing_package: Some(concat!(
        r#"(?:provides|providing|find) package "?([^\s:;"]+)|package (\S+) is not in"#,
        r"|^go: (.*)|(module requires Go \S+)",
    )),
    open_import: Some(r"\. "),
    // A standard package has no dot in its path.
    site_may_have: r#""[\w/]+"|emirpasic/gods"#,
    prints: &["fmt.Print", "println(", "log.Print"],
    in_place_of_a_print: "",
    new_features: &[
        NewFeature {
            since: Some((1, 21)),
            signs: &[r"package (?:slices|maps|cmp) is not in|undefined: clear\b"],
        },
        NewFeature {
            since: Some((1, 22)),
            signs: &[
                r"cannot range over .*\b(?:u?int\d*|constant)\b[^\[]*\)",
                r"math/rand/v2 is not in|undefined: (?:slices\.Concat|cmp\.Or)",
            ],
        },
        NewFeature {
            since: Some((1, 23)),
            signs: &[
                r"cannot range over .*func|package iter is not in",
                r"undefined: maps\.(?:Keys|Values|All)",
                r"undefined: slices\.(?:Sorted|Collect|Backward|Repeat|Values|All)",
            ],
        },
    ],
};

/// The packages that LeetCode imports when they are used, each with one of its names.
const SUPPLIED: [(&str, &str); 32] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("log", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Intn"),
    ("os", "Exit"),
    ("reflect", "DeepEqual"),
    ("runtime/debug", "SetGCPercent"),
    ("slices", "Max[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
    ("github.com/emirpasic/gods/lists/arraylist", "New"),
    ("github.com/emirpasic/gods/maps/hashmap", "New"),
    ("github.com/emirpasic/gods/maps/treemap", "NewWith"),
    ("github.com/emirpasic/gods/queues/priorityqueue", "NewWith"),
    ("github.com/emirpasic/gods/sets/hashset", "New"),
    ("github.com/emirpasic/gods/sets/treeset", "NewWith"),
    ("github.com/emirpasic/gods/stacks/arraystack", "New"),
    ("github.com/emirpasic/gods/trees/redblacktree", "NewWith"),
];

/// Go has had `min` and `max` since this version.
const MIN_AND_MAX_SINCE: Version = (1, 21);
const NUMBER_TYPES: &str = "~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64";

fn fit(job: &FitJob) -> Vec<SourceFile> {
    let outline = job.outline;
    let mut edits = Edits::default();
    add_imports(outline, &mut edits);
    for name in outline.names_of_main() {
        edits.replace(name.span(), RENAMED_MAIN);
    }

    let mut ours = String::from("package main\n");
    if let Some(function) = job.function {
        ours += &call(outline, function);
    }
    for (name, beats) in [("min", '<'), ("max", '>')] {
        let is_missing =
            job.version < MIN_AND_MAX_SINCE && !outline.top_level().any(|item| item.name == name);
        if is_missing {
            ours += &format!(
                "func {name}[T {NUMBER_TYPES}](best T, others ...T) T {{ \
                 for _, other := range others {{ if other {beats} best {{ best = other }} }}; return best }}\n"
            );
        }
    }
    vec![
        SourceFile::new("solution.go", edits.apply_to(outline.code.text)),
        SourceFile::new("frog_jump_call.go", ours),
    ]
}

fn add_imports(outline: &Outline, edits: &mut Edits) {
    let code = &outline.code;
    let mut imports = String::new();
    let mut uses = String::new();
    for import in missing_imports(outline) {
        // So that an error about it points at the line that uses it.
        imports += &format!("; import {}\"{}\"", at_line(import.line), import.path);
        // The name may turn out to be a variable's, and an unused import is an error.
        uses += &format!("\nvar _ = {}.{}", package_name(import.path), import.member);
    }
    if let Some(first) = code.tokens.first() {
        imports += &at_line(first.line);
        match code.tokens.get(1).filter(|_| first.text == "package") {
            Some(name) => edits.insert(name.span().end, &imports),
            None => edits.insert(first.start, &format!("package main{imports}; ")),
        }
    }
    if code.is_balanced {
        edits.insert(code.text.len(), &uses);
    }
}

/// Tells Go which line the next character is on.
fn at_line(line: usize) -> String {
    format!("/*line :{line}:1*/")
}

struct MissingImport {
    path: &'static str,
    member: &'static str,
    /// Where it is first used.
    line: usize,
}

fn missing_imports(outline: &Outline) -> Vec<MissingImport> {
    let code = &outline.code;
    let is_declared = |&token: &usize| {
        matches!(code.after(token), ":=" | "=" | "*") || code.before(token) == "var"
    };
    let mut taken: HashSet<&str> = code
        .all()
        .filter(is_declared)
        .map(|token| code.at(token))
        .collect();
    taken.extend(outline.top_level().map(|item| name_taken_by(outline, item)));

    let mut missing = Vec::new();
    for (path, member) in SUPPLIED {
        let name = package_name(path);
        let is_use = |&token: &usize| {
            code.at(token) == name && code.after(token) == "." && code.before(token) != "."
        };
        if let Some(first_use) = code.all().find(is_use).filter(|_| !taken.contains(name)) {
            missing.push(MissingImport {
                path,
                member,
                line: code.tokens[first_use].line,
            });
        }
    }
    missing
}

fn name_taken_by<'a>(outline: &Outline<'a>, item: &CodeItem<'a>) -> &'a str {
    if item.kind != ItemKind::Import {
        return item.name;
    }
    let path = item.tokens.end - 1;
    match outline.code.before(path) {
        alias if item.tokens.len() > 1 && alias != "import" => alias,
        _ => package_name(outline.code.at(path).trim_matches('"')),
    }
}

/// The name that a package goes by: that of `math/rand/v2` is `rand`.
fn package_name(path: &str) -> &str {
    let is_version = |part: &str| {
        part.strip_prefix('v')
            .is_some_and(|number| number.parse::<u32>().is_ok())
    };
    path.rsplit('/')
        .find(|part| !is_version(part))
        .unwrap_or(path)
}

fn call(outline: &Outline, function: &CodeItem) -> String {
    let receiver = outline
        .receiver_type(function)
        .map_or(String::new(), |owner| format!("new({owner})."));
    let stones = outline.parameters(function).pop().unwrap_or_default();
    let number = outline.code.words(stones).last().unwrap_or("int");
    format!(
        "func init() {{ frogJumpEntry = func(given []int) interface{{}} {{ \
         stones := make([]{number}, len(given)); \
         for index, stone := range given {{ stones[index] = {number}(stone) }}; \
         return {receiver}{}(stones) }} }}\n",
        function.name
    )
}
