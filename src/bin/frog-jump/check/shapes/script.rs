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

/// Its groups are a free name, an exported one, a class, and a member or an assignment.
const DEFINITION: &str = concat!(
    r"\b(?:function|var|let|const)\s+([\w$]+)|\bexports\.(\w+)\s*=|\bclass\s+(\w+)",
    r"|(?m:^)[ \t]*(?:(?:public|static)\s+)*(\w+)\s*(?:=[^=]|\([^()]*\)[^;{}()]*\{)",
);

/// A name defined at the top level, or in a class there.
struct Definition {
    name: String,
    at: usize,
    class: Option<String>,
    is_export: bool,
}

pub fn adapt(text: &str) -> Option<Adapted> {
    let mut source = Source::with_strings(text, STRINGS);
    for test in source.find(OWN_TEST) {
        if depth_at(&source.code, test.span.start) == 0 {
            source.remove(test.span.start..statement_end(&source.code, test.span.start));
        }
    }
    let definitions = definitions(&source);
    allow_declaring_again(&definitions, &mut source);

    let versions = definitions.iter().filter(|definition| name_fit(&definition.name) > 0);
    let is_obvious =
        versions.clone().filter(|version| name_fit(&version.name) == 2 && !version.is_export).count() == 1;
    let chosen = versions
        .max_by_key(|version| (name_fit(&version.name), version.class.as_deref() == Some("Solution")));
    let (entry, choice) = match chosen {
        Some(chosen) => (
            chosen.callee(),
            (!is_obvious).then(|| format!("{}, from line {}", chosen.name, source.line_of(chosen.at))),
        ),
        None => (ONLY_EXPORT.to_owned(), Some("the one that the file exports".to_owned())),
    };
    Some(Adapted { source: source.finish(), entry, choice })
}

fn definitions(source: &Source) -> Vec<Definition> {
    let mut definitions = Vec::new();
    let mut last_class = None;
    for found in source.find(DEFINITION) {
        let [_, free, exported, class, member] = &found.groups[..] else { continue };
        let (name, at) = ([free, exported, member].map(String::as_str).concat(), found.span.start);
        match depth_at(&source.code, at) {
            0 if !class.is_empty() => last_class = Some(class.clone()),
            0 => definitions.push(Definition { name, at, class: None, is_export: !exported.is_empty() }),
            1 if !member.is_empty() && last_class.is_some() => {
                definitions.push(Definition { name, at, class: last_class.clone(), is_export: false });
            }
            _ => {}
        }
    }
    definitions
}

/// Several versions declare one name, which only `var` allows.
fn allow_declaring_again(definitions: &[Definition], source: &mut Source) {
    let declared: Vec<_> =
        definitions.iter().filter(|each| each.class.is_none() && !each.is_export).collect();
    for &Definition { ref name, at, .. } in declared.iter().copied() {
        let keyword = ["const ", "let "].into_iter().find(|keyword| source.code[at..].starts_with(keyword));
        if let Some(keyword) =
            keyword.filter(|_| declared.iter().filter(|other| other.name == *name).count() > 1)
        {
            source.remove(at..at + keyword.len() - 1);
            source.insert(at, "var");
        }
    }
}

impl Definition {
    /// An expression for the function, which throws if there is none.
    fn callee(&self) -> String {
        let name = &self.name;
        match &self.class {
            Some(class) => {
                format!("{class}, stones => ({class}.{name} ? {class} : new {class}()).{name}(stones)")
            }
            None if self.is_export => format!("module.exports.{name}"),
            None => name.clone(),
        }
    }
}

fn nesting(byte: u8) -> isize {
    isize::from(b"([{".contains(&byte)) - isize::from(b")]}".contains(&byte))
}

fn depth_at(code: &str, at: usize) -> isize {
    code.bytes().take(at).map(nesting).sum()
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
