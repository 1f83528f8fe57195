//! Takes out a file's own tests, and lets its versions share a name.

use std::collections::HashMap;

use crate::run::source::{Dialect, Source};

/// Three kinds of quotes, and a regular expression in a place where `/` cannot divide.
const DIALECT: Dialect = Dialect {
    strings: concat!(
        r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\(?s:.)|[^`\\])*`?"#,
        r"|(?:[=(,:&|?>] *|!|\breturn *)(/(?:\\.|[^*/\\\n])(?:\\.|[^/\\\n])*/)",
    ),
    comments_nest: false,
};

/// A statement that tests the solution, and would run as the file loads.
const OWN_TEST: &str = r"(?m)^(?:console\.|(?:assert|describe|test|it|expect|Deno\.test)\s*[.(]|(?i:can_?cross)\w*\s*\()";

pub fn fit(text: &str) -> String {
    let mut source = Source::new(text, DIALECT);
    let nesting =
        |byte: u8| isize::from(b"([{".contains(&byte)) - isize::from(b")]}".contains(&byte));
    // Before each byte.
    let depths: Vec<isize> = source
        .code
        .bytes()
        .scan(0, |depth, byte| {
            Some(std::mem::replace(depth, *depth + nesting(byte)))
        })
        .collect();

    let mut removed_to = 0;
    for start in source
        .find(OWN_TEST)
        .into_iter()
        .map(|test| test.span.start)
    {
        if depths[start] == 0 && start >= removed_to {
            // The first line break outside brackets that no `.call()` follows.
            let ends = |&at: &usize| {
                depths[at] == 0
                    && source.code[at..].starts_with('\n')
                    && !source.code[at..].trim_start().starts_with('.')
            };
            removed_to = (start..text.len()).find(ends).unwrap_or(text.len());
            source.remove(start..removed_to);
        }
    }

    // Several versions declare one name, which only `var` allows.
    let mut declared = source.find(r"\b(const|let|var|function|class)\s+([\w$]+)");
    declared.retain(|found| depths[found.span.start] == 0);
    let mut counts = HashMap::<&str, usize>::new();
    declared
        .iter()
        .for_each(|found| *counts.entry(&found.groups[2]).or_default() += 1);
    for found in declared
        .iter()
        .filter(|found| counts[&found.groups[2][..]] > 1)
    {
        let (at, keyword, name) = (found.span.start, &found.groups[1], &found.groups[2]);
        if keyword == "const" || keyword == "let" {
            source.remove(at..at + keyword.len());
            source.insert(at, "var");
        } else if keyword == "class" && (at == 0 || source.code[..at].ends_with('\n')) {
            source.insert(at, format!("var {name} = "));
        }
    }
    source.finish()
}
