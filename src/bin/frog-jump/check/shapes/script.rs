//! JavaScript and TypeScript. The driver deals with types, imports and exports.

use super::Adapted;
use super::items::name_fit;
use super::source::Source;

/// Three kinds of quotes, and a regular expression in a place where `/` cannot divide.
const STRINGS: &str = concat!(
    r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\(?s:.)|[^`\\])*`"#,
    r"|(?:[=(,:&|?>] *|!|\breturn *)(/(?:\\.|[^*/\\\n])(?:\\.|[^/\\\n])*/)",
);

/// A statement that tests the solution, and would run as the file loads.
const OWN_TEST: &str =
    r"(?m)^(?:console\.|(?:assert|describe|test|it|expect|Deno\.test)\s*[.(]|(?i:can_?cross)\w*\s*\()";

/// A file may export its function without naming it. If it does not, this throws.
const ONLY_EXPORT: &str = "(module.exports.canCross ?? module.exports).bind(module.exports)";

pub fn adapt(text: &str) -> Option<Adapted> {
    let mut source = Source::with_strings(text, STRINGS);
    for test in source.find(OWN_TEST) {
        if depth(&source.code[..test.span.start]) == 0 {
            source.remove(test.span.start..statement_end(&source.code, test.span.start));
        }
    }
    let definitions = source.find(
        r"\b(?:function|var|let|const)\s+([\w$]+)|\bexports\.(\w+)\s*=|\bclass\s+(\w+)|(?m:^)[ \t]*(?:(?:public|static)\s+)*(\w+)\s*(?:=[^=]|\([^()]*\)[^;{}()]*\{)",
    );

    // Each version is how well it fits, where it is, its name, and the expression for a call to it.
    let mut versions = Vec::new();
    let mut class = None;
    let mut declared = Vec::new();
    for found in &definitions {
        let [_, free, exported, class_name, member] = &found.groups[..] else { continue };
        let name = [free, exported, member].into_iter().find(|name| !name.is_empty());
        let callee = match (name, depth(&source.code[..found.span.end - 1]), class) {
            (None, 0, _) => {
                class = Some(class_name);
                continue;
            }
            (Some(name), 0, _) if name == exported => format!("module.exports.{name}"),
            (Some(name), 0, _) => {
                declared.push((name, found.span.start));
                name.clone()
            }
            (Some(name), 1, Some(class)) if name == member => {
                format!("{class}, stones => ({class}.{name} ? {class} : new {class}()).{name}(stones)")
            }
            _ => continue,
        };
        let in_solution = callee.starts_with("Solution,");
        versions.extend(
            name.filter(|name| name_fit(name) > 0)
                .map(|name| (name_fit(name), in_solution, found.span.start, name, callee)),
        );
    }

    // Several versions declare one name, which only `var` allows.
    for &(name, at) in &declared {
        if declared.iter().filter(|other| other.0 == name).count() > 1 {
            for keyword in ["const", "let"]
                .into_iter()
                .filter(|keyword| source.code[at..].starts_with(keyword))
                .collect::<Vec<_>>()
            {
                source.remove(at..at + keyword.len());
                source.insert(at, "var");
            }
        }
    }

    let is_obvious = versions.iter().filter(|version| version.0 == 2).count() == 1;
    let (entry, choice) = match versions.into_iter().max() {
        Some((_, _, at, name, callee)) => {
            (callee, (!is_obvious).then(|| format!("{name}, from line {}", source.line_of(at))))
        }
        None => (ONLY_EXPORT.to_owned(), Some("the one that the file exports".to_owned())),
    };
    Some(Adapted { source: source.finish(), entry, choice })
}

fn nesting(byte: u8) -> isize {
    isize::from(b"([{".contains(&byte)) - isize::from(b")]}".contains(&byte))
}

fn depth(code: &str) -> isize {
    code.bytes().map(nesting).sum()
}

/// The first line break outside brackets that no `.call()` follows.
fn statement_end(code: &str, start: usize) -> usize {
    let mut depth = 0;
    let ends = |&(at, byte): &(usize, u8)| {
        depth += nesting(byte);
        depth == 0 && byte == b'\n' && !code[at..].trim_start().starts_with('.')
    };
    code.bytes().enumerate().skip(start).find(ends).map_or(code.len(), |(at, _)| at)
}
