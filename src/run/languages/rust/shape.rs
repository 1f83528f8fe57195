//! Takes out what ties a file to its crate, and its `main` and earlier versions, and adds the call.

use std::collections::HashSet;

use anyhow::Result;

use crate::run::entry::{self, Choice};
use crate::run::source::items::{Item, Items};
use crate::run::source::{Dialect, Source, pattern};

const DIALECT: Dialect = Dialect {
    strings: r###"\br##"(?s:.*?)(?:"##|$)|\br#"(?s:.*?)(?:"#|$)|\br"[^"]*"?|"(?:\\(?s:.)|[^"\\])*"?|'(?:\\.[^'\n]{0,8}|[^\\'\n])'"###,
    comments_nest: true,
};

const SUPPLIED: &str = r#"#[macro_use] #[path = "driver.rs"] mod frog_jump; use frog_jump::main; use std::collections::*; "#;

pub struct Fitted {
    pub source: String,
    pub choice: Choice,
    /// Where an import that was taken out came from, if it may have been needed.
    pub outside_import: Option<String>,
}

pub fn fit(text: &str, wanted: Option<&str>) -> Result<Fitted> {
    // Inner attributes and docs must come first in a file, and our imports take that place.
    let text = pattern(r"/([/*])!").replace_all(text, "/$1 ");
    let mut source = Source::new(&text, DIALECT);
    source.remove_all(r"#!\[[^\]]*\]|(?:#\[cfg\(test\)\]\s*)?\b(?:pub\s+)?mod\s+\w+\s*;");
    source.hide(r"#\[(?:[^\[\]]|\[[^\]]*\])*\]|\bpub\s*\([^)]*\)", "");

    let items = Items::of(&source);
    let (entry, choice) = items.entry(&source, wanted)?;
    let known: HashSet<&str> = items
        .all
        .iter()
        .map(|item| &item.name[..])
        .chain(["std", "core", "self"])
        .collect();
    let mut outside_import = None;
    for import in source.find(r"\b(?:pub\s+)?use\s+(\w+)[\w\s:{},*]*;") {
        if items.is_top_level(import.span.end - 1) && !known.contains(&import.groups[1][..]) {
            // The attributes before an import are hidden, and must go with it.
            let start = source.code[..import.span.start].trim_end().len();
            source.remove(start..import.span.end);
            // So that the next import need not look back over this one.
            source
                .code
                .replace_range(import.span.end - 1..import.span.end, ";");
            outside_import = outside_import
                .or(Some(import.groups[1].clone())
                    .filter(|_| !import.groups[0].ends_with("Solution;")));
        }
    }
    // `impl super::Solution`, and `impl super::Solution for Solution`.
    let outside =
        pattern(r"^\s*impl\s+((?:super|crate)::[\w:]+\s+for\s+|(?:super|crate)::(?:\w+::)*)");
    for item in items.all.iter().filter(|item| item.parents.is_empty()) {
        if let Some(path) = outside
            .captures(&source.code[item.span.clone()])
            .and_then(|found| Some(found.get(1)?.range()))
        {
            source.remove(item.span.start + path.start..item.span.start + path.end);
        }
    }
    items.remove_earlier_versions(entry, &mut source, |item| {
        (item.parameters.is_some() || !item.head.contains("impl")).then(String::new)
    });
    items.remove_tests(entry, &mut source, |item| {
        item.name == "main" && item.parents.is_empty()
    });
    // One declaration is enough, and LeetCode supplies it.
    let mut declarations = source.find(r"\b(?:pub\s+)?struct\s+Solution\s*;");
    declarations.retain(|found| items.is_top_level(found.span.start));
    declarations
        .into_iter()
        .skip(1)
        .for_each(|again| source.remove(again.span));
    source.insert(0, SUPPLIED);
    if !source.has(r"\b(?:struct|enum|trait|type)\s+Solution\b") {
        source.insert(0, "struct Solution; ");
    }

    let owner = entry
        .parents
        .last()
        .map(|&parent| &items.all[parent])
        .filter(|parent| parent.head.contains("impl"));
    let call = call(entry, owner, &source).ok_or_else(|| entry::none_found(wanted, &text))?;
    source.insert(owner.unwrap_or(entry).span.end, call);
    Ok(Fitted {
        source: source.finish(),
        choice,
        outside_import,
    })
}

fn call(entry: &Item, owner: Option<&Item>, source: &Source) -> Option<String> {
    let parameters = entry.parameters.as_deref()?;
    let callee = match owner {
        Some(owner) if parameters.contains("self") => {
            let has_fields =
                source.has(r"\bstruct\s+\w+\s*\{\s*\w") && !source.has(r"\bstruct\s+Solution\s*;");
            let made = match () {
                _ if has_fields && source.has(r"\bfn\s+new\s*\(\s*\)") => "::new()",
                _ if has_fields && source.text.contains("Default") => "::default()",
                _ => " {}",
            };
            format!("{}{made}.{}", owner.name, entry.name)
        }
        Some(owner) => {
            let head = pattern(r"impl\s+(?:([\w:]+)\s+for\s+)?([\w:]+)")
                .captures(&source.code[owner.span.clone()])?;
            let as_trait = head
                .get(1)
                .map_or(String::new(), |name| format!(" as {}", name.as_str()));
            format!("<{}{as_trait}>::{}", &head[2], entry.name)
        }
        None => entry.name.clone(),
    };
    let (_, declared) = parameters.split_once(':')?;
    let borrow = if declared.contains('&') { "&mut " } else { "" };
    let element = pattern(r"\b[iu](?:32|64|size)\b")
        .find(declared)
        .map_or("i32", |element| element.as_str());
    Some(format!(
        " impl crate::frog_jump::Entry {{ pub fn call(given: &[i32]) -> String {{ \
         let mut stones: Vec<{element}> = given.iter().map(|&stone| stone as _).collect(); \
         format!(\"{{:?}}\", {callee}({borrow}stones)) }} }} "
    ))
}
