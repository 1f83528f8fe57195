//! Python that was copied out of something larger: indented as a whole, or methods with no class.

use super::Patch;
use crate::check::source::code::{Code, CodeToken};
use crate::check::source::entry;
use crate::check::source::outline::{ItemKind, Outline};
use crate::check::source::repair::RepairKind;
use crate::check::source::trouble::Trouble;

/// Only if nothing but imports stands above the indented lines. Any other such indent is a slip.
pub fn indented(code: &Code, trouble: &Trouble) -> Option<Patch> {
    if !trouble.is_unexpected_indent {
        return None;
    }
    let mut line_starts: Vec<&CodeToken> = code
        .outermost(code.all())
        .map(|token| &code.tokens[token])
        .collect();
    line_starts.retain(|token| token.indent.is_some());
    let is_plain_import =
        |token: &&CodeToken| matches!(token.text, "import" | "from") && token.indent == Some(0);
    let import_count = line_starts
        .iter()
        .copied()
        .take_while(is_plain_import)
        .count();

    let below_imports = &line_starts[import_count..];
    let first = below_imports.first()?;
    let margin = first.indent.filter(|&indent| indent > 0)?;
    let mut patch = Patch::default();
    let mut last_line = first.line;
    for token in below_imports {
        let Some(indent) = token.indent.filter(|&indent| indent >= margin) else {
            break;
        };
        let line_start = token.start - indent;
        if !code.text[line_start..token.start].trim_ascii().is_empty() {
            continue;
        }
        patch.edits.remove(line_start..line_start + margin);
        last_line = token.line;
    }
    patch.tell_as_refused(RepairKind::Indented, first.line..=last_line, "");
    Some(patch)
}

/// The class is made below them, as a line above would change the number of every other.
pub fn missing_class(outline: &Outline, wanted: Option<&str>) -> Option<Patch> {
    let code = &outline.code;
    let mut members: Vec<_> = outline.top_level().collect();
    members.retain(|item| !item.name.is_empty());
    let has_lone_method = members.iter().any(|item| {
        let first_parameter = outline
            .parameters(item)
            .first()
            .map(|tokens| code.at(tokens.start));
        item.kind == ItemKind::Function
            && entry::may_be_entry(item.name, wanted)
            && first_parameter == Some("self")
    });
    if !has_lone_method || members.iter().any(|item| item.name == "Solution") {
        return None;
    }

    let names: Vec<&str> = members.iter().map(|item| item.name).collect();
    let class = format!(
        "\nSolution = type('Solution', (), {{name: globals().get(name) for name in {names:?}}})\n"
    );
    let lines = *outline.lines(members.first()?).start()..=*outline.lines(members.last()?).end();
    let mut patch = Patch::default();
    patch.edits.insert(code.text.len(), &class);
    patch.tell_as_refused(RepairKind::MissingClass, lines, "");
    Some(patch)
}
