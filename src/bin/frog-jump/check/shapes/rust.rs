use super::Adapted;
use super::items::{Item, entry, is_top_level, items, remove_earlier_versions, remove_tests};
use super::source::{Source, pattern};

const SUPPLIED: &str =
    r#"#[macro_use] #[path = "driver.rs"] mod frog_jump; use frog_jump::main; use std::collections::*; "#;

pub fn adapt(text: &str) -> Option<Adapted> {
    // Inner attributes and docs must come first in a file, and our imports take that place.
    let text = pattern(r"/([/*])!").replace_all(text, "/$1 ");
    let mut source = Source::new(&text);
    source.remove_all(r"#!\[[^\]]*\]|(?:#\[cfg\(test\)\]\s*)?\b(?:pub\s+)?mod\s+\w+\s*;");
    source.hide(r"#\[(?:[^\[\]]|\[[^\]]*\])*\]|\bpub\s*\([^)]*\)", "");

    let items = items(&source);
    let (entry, choice) = entry(&items, &source)?;
    let outside_imports: Vec<_> = source
        .find(r"(?:#\[cfg\(test\)\]\s*)?\b(?:pub\s+)?use\s+(\w+)[^;]*;")
        .into_iter()
        .filter(|import| {
            is_top_level(import.span.end - 1, &items, &source)
                && !matches!(&import.groups[1][..], "std" | "core" | "self")
        })
        .filter(|import| !items.iter().any(|item| item.name == import.groups[1]))
        .collect();
    // The attributes before an import are hidden, and must go with it.
    for import in outside_imports {
        let start = source.code[..import.span.start].trim_end().len();
        source.remove(start..import.span.end);
    }
    // `impl super::Solution`, and `impl super::Solution for Solution`.
    for item in items.iter().filter(|item| item.parents.is_empty()) {
        let outside = pattern(r"^impl\s+((?:super|crate)::[\w:]+\s+for\s+|(?:super|crate)::(?:\w+::)*)")
            .captures(&item.head);
        if let Some(path) = outside.and_then(|outside| outside.get(1)) {
            let head = item.span.start + source.code[item.span.clone()].find(&item.head)?;
            source.remove(head + path.start()..head + path.end());
        }
    }
    remove_earlier_versions(&items, &mut source, false);
    remove_tests(&items, entry, &mut source, |item| item.name == "main" && item.parents.is_empty());
    // One declaration is enough, and LeetCode supplies it.
    let mut declarations = source.find(r"\b(?:pub\s+)?struct\s+Solution\s*;");
    declarations.retain(|found| is_top_level(found.span.start, &items, &source));
    declarations.into_iter().skip(1).for_each(|again| source.remove(again.span));
    source.insert(0, SUPPLIED);
    if !source.has(r"\b(?:struct|enum|trait|type)\s+Solution\b") {
        source.insert(0, "struct Solution; ");
    }

    let owner =
        entry.parents.last().map(|&parent| &items[parent]).filter(|parent| parent.head.contains("impl"));
    source.insert(owner.unwrap_or(entry).span.end, call(entry, owner, &source)?);
    Some(Adapted { source: source.finish(), entry: String::new(), choice })
}

fn call(entry: &Item, owner: Option<&Item>, source: &Source) -> Option<String> {
    let parameters = entry.parameters.as_deref()?;
    let callee = match owner {
        Some(owner) if parameters.contains("self") => format!("{} {{}}.{}", owner.name, entry.name),
        Some(owner) => {
            let head = pattern(r"impl\s+(?:([\w:]+)\s+for\s+)?([\w:]+)")
                .captures(&source.code[owner.span.clone()])?;
            let as_trait = head.get(1).map_or(String::new(), |name| format!(" as {}", name.as_str()));
            format!("<{}{as_trait}>::{}", &head[2], entry.name)
        }
        None => entry.name.clone(),
    };
    let (_, declared) = parameters.split_once(':')?;
    let borrow = if declared.contains('&') { "&mut " } else { "" };
    let element = pattern(r"\b[iu](?:32|64|size)\b").find(declared).map_or("i32", |element| element.as_str());
    Some(format!(
        " impl crate::frog_jump::Entry {{ pub fn call(given: &[i32]) -> String {{ \
         let mut stones: Vec<{element}> = given.iter().map(|&stone| stone as _).collect(); \
         format!(\"{{:?}}\", {callee}({borrow}stones)) }} }} "
    ))
}
