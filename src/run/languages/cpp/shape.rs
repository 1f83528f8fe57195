//! Takes out a file's `main`, tests and earlier versions, and adds the call.

use anyhow::Result;

use crate::run::entry::Choice;
use crate::run::source::items::{Item, Items, by_parameter_types};
use crate::run::source::{Dialect, Source, pattern};

const DIALECT: Dialect = Dialect {
    strings: r#"\bR"\((?s:.*?)(?:\)"|$)|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.[^'\n]{0,5}|[^\\'\n])'"#,
    comments_nest: false,
};

/// Headers, and the names that call for them. Any other name costs a second build, with every header.
const NAMED: [(&str, &str); 18] = [
    ("array", "array"),
    ("bitset", "bitset"),
    ("cmath", "sqrt|pow|floor|ceil|round|log2?|f?abs|INFINITY"),
    ("deque", "deque"),
    ("functional", "function|greater|less|hash"),
    (
        "iostream",
        "c(?:in|out|err|log)|endl|ios(?:_base)?|iostream",
    ),
    ("limits", "numeric_limits"),
    ("list", "list"),
    ("map", "(?:multi)?map"),
    ("memory", r"\w+_ptr|make_unique|make_shared"),
    ("numeric", "accumulate|iota|gcd"),
    ("queue", "(?:priority_)?queue"),
    ("set", "(?:multi)?set"),
    ("stack", "stack"),
    ("string", "(?:to_)?string"),
    ("tuple", "(?:make_)?tuple|tie"),
    ("unordered_map", "unordered_(?:multi)?map"),
    ("unordered_set", "unordered_(?:multi)?set"),
];

pub struct Fitted {
    pub source: String,
    /// The text of `named.h`.
    pub headers: String,
    pub choice: Choice,
    /// When it is preprocessed, this names each header that is included and is not here.
    pub header_probe: String,
}

pub fn read(text: &str) -> Source {
    Source::new(text, DIALECT)
}

/// If the file has an `#if`: its directives, with each other line replaced by its number.
pub fn branch_probe(source: &Source) -> Option<String> {
    let (decides, mut is_continued) = (pattern(r"^\s*#\s*(?:if|el|endif|define|undef)"), false);
    let line = |(code, number): (&str, usize)| {
        let is_directive = is_continued || decides.is_match(code);
        is_continued = is_directive && code.ends_with('\\');
        if is_directive {
            format!("{code}\n")
        } else {
            format!("{number}\n")
        }
    };
    source
        .has(r"#\s*if")
        .then(|| source.code.split('\n').zip(1..).map(line).collect())
}

pub fn fit(mut source: Source, wanted: Option<&str>) -> Result<Fitted> {
    let header_probe = make_includes_optional(&mut source);
    source.hide(
        r"(?m)#(?:.*\\\n)*.*$|\b(?:public|private|protected)\s*:\s",
        ";",
    );

    let items = Items::of(&source);
    let (entry, choice) = items.entry(&source, wanted)?;
    let conditions = pattern(r"(?m)^[ \t]*#[ \t]*(?:if|el|endif).*");
    let conditions = Vec::from_iter(
        conditions
            .find_iter(&source.text)
            .map(|line| (line.range(), line.as_str().to_owned())),
    );
    items.remove_earlier_versions(entry, &mut source, by_parameter_types());
    let test_macro = pattern(r"^[A-Z_]*(TEST|SCENARIO|BENCHMARK)");
    items.remove_tests(entry, &mut source, |item| {
        item.name == "main" || test_macro.is_match(&item.name)
    });
    // An item that is removed may have held an `#if` and not its `#endif`.
    for (span, line) in conditions {
        if source.text_at(span.clone()) != line {
            source.insert(span.start, line);
        }
    }

    let element =
        pattern(r"vector\s*<([^<>]+)>").captures(entry.parameters.as_deref().unwrap_or_default());
    let element = element.as_ref().map_or("int", |element| &element[1]);
    // In the user's terms, as a macro may have changed what `int` means.
    source.append(&format!(
        "#line 1 \"the call\"\nbool frog_jump::entry(const Stones& frog_jump_given) {{ \
         std::vector<{element}> stones(frog_jump_given.begin(), frog_jump_given.end()); return {}(stones); }}",
        callee(entry, &items.all),
    ));
    let source = source.finish();
    let named = NAMED
        .iter()
        .filter(|(_, names)| pattern(&format!(r"\b(?:{names})\b")).is_match(&source));
    let headers = named
        .map(|(header, _)| {
            format!(
                "#include <{header}>\n#define FROG_JUMP_HAS_{}\n",
                header.to_uppercase()
            )
        })
        .collect();
    Ok(Fitted {
        source,
        headers,
        choice,
        header_probe,
    })
}

/// A repository's own headers are seldom here, and the driver has included what most of them do.
fn make_includes_optional(source: &mut Source) -> String {
    // GNU's header of everything is slow, and the driver brings it in if it is needed.
    let (unwanted, name) = (
        pattern(r"(?i)gtest|gmock|catch|doctest|boost/test|bits/stdc\+\+"),
        pattern(r#"<[^>]+>|"[^"]+""#),
    );
    let mut probe = String::new();
    for include in source.find(r"(?m)#[ \t]*include\b(.*)$") {
        match name.find(&include.groups[1]).map(|header| header.as_str()) {
            Some(header) if unwanted.is_match(header) => source.remove(include.span),
            Some(header) => {
                let line = source.line_of(include.span.start);
                source.insert(
                    include.span.start,
                    format!("#if __has_include({header})\n#line {line}\n"),
                );
                source.insert(include.span.end, format!("\n#endif\n#line {}", line + 1));
                probe += &format!(
                    "#if !__has_include({header})\nFROG_JUMP_LACKS_HEADER {header}\n#endif\n"
                );
            }
            None => {}
        }
    }
    probe
}

fn callee(entry: &Item, items: &[Item]) -> String {
    let mut scopes: Vec<&str> = entry
        .parents
        .iter()
        .map(|&parent| items[parent].name.as_str())
        .collect();
    // As in `bool Solution::canCross(...)`.
    let qualifier = pattern(r"^[^(]*?([\w:]+)::\w+\s*\(").captures(&entry.head);
    scopes.extend(qualifier.as_ref().map(|qualifier| &qualifier[1]));
    let is_namespace = |name: &&str| {
        items
            .iter()
            .any(|item| item.name == *name && item.head.contains("namespace"))
    };
    let is_method = !scopes.last().is_none_or(is_namespace);
    let scope: String = scopes
        .iter()
        .filter(|name| !name.is_empty())
        .map(|name| format!("::{name}"))
        .collect();
    if is_method {
        format!("frog_jump::Made<{scope}>().instance->{}", entry.name)
    } else {
        format!("{scope}::{}", entry.name)
    }
}
