//! Python 2, which LeetCode calls plain "Python", read as Python 3.

use super::Patch;
use crate::check::source::code::{Code, TokenKind};
use crate::check::source::patterns::pattern;
use crate::check::source::repair::RepairKind;

/// A name that Python 3 lacks.
struct Renaming {
    old: &'static str,
    new: &'static str,
    /// Whether it stands after a dot.
    is_member: bool,
}

#[rustfmt::skip]
const RENAMINGS: [Renaming; 6] = [
    Renaming { old: "xrange", new: "range", is_member: false },
    Renaming { old: "maxint", new: "maxsize", is_member: true },
    Renaming { old: "iteritems", new: "items", is_member: true },
    Renaming { old: "iterkeys", new: "keys", is_member: true },
    Renaming { old: "itervalues", new: "values", is_member: true },
    Renaming { old: "has_key", new: "__contains__", is_member: true },
];
/// With none of these words in the code, and no number such as 2.0, every `/` is between whole numbers.
const WORDS_FOR_FRACTIONS: [&str; 4] = ["float", "sqrt", "math", "division"];

/// Signs of Python 2 that are too weak to act on: the mark of LeetCode's editor plug-in, and the
/// site's template for it together with a fraction where Python 2 would have a whole number.
const PLUG_IN_MARK: &str = r"\blang=python\b";
const OLD_TEMPLATE: &str = "class Solution(object)";
const UNEXPECTED_FRACTION: &str = r"TypeError: .*\bfloat\b";

pub fn hints_at_python_2(text: &str, error: &str) -> bool {
    let divides_as_it_did =
        text.contains(OLD_TEMPLATE) && pattern(UNEXPECTED_FRACTION).is_match(error);
    divides_as_it_did || pattern(PLUG_IN_MARK).is_match(text)
}

/// `None` unless `error`, on `line`, comes from something that only Python 2 can run.
pub fn convert(code: &Code, error: &str, line: usize) -> Option<Patch> {
    let prints: Vec<usize> = code
        .all()
        .filter(|&token| is_print_statement(code, token))
        .collect();
    let fails_at_a_print = error.contains("SyntaxError")
        && prints.iter().any(|&print| code.tokens[print].line == line);
    let lacks = |renaming: &Renaming| {
        let lack = pattern(&format!("(?:name|attribute) '{}'", renaming.old));
        lack.is_match(error) && !uses_of(renaming, code).is_empty()
    };
    if !fails_at_a_print && !RENAMINGS.iter().any(lacks) {
        return None;
    }

    let mut patch = Patch::default();
    add_brackets(code, &prints, &mut patch);
    for renaming in &RENAMINGS {
        replace_all(code, &uses_of(renaming, code), renaming.new, &mut patch);
    }
    if !may_have_fractions(code) {
        let divisions: Vec<usize> = code.all().filter(|&token| code.at(token) == "/").collect();
        replace_all(code, &divisions, "//", &mut patch);
    }
    Some(patch)
}

fn uses_of(renaming: &Renaming, code: &Code) -> Vec<usize> {
    let is_use = |&token: &usize| {
        code.at(token) == renaming.old && (code.before(token) == ".") == renaming.is_member
    };
    code.all().filter(is_use).collect()
}

fn may_have_fractions(code: &Code) -> bool {
    code.all().any(|token| {
        let is_number = code
            .at(token)
            .starts_with(|letter: char| letter.is_ascii_digit());
        let has_point =
            code.before(token) == "." || code.after(token) == "." || code.at(token).contains('e');
        (is_number && has_point) || WORDS_FOR_FRACTIONS.contains(&code.at(token))
    })
}

fn replace_all(code: &Code, tokens: &[usize], new: &str, patch: &mut Patch) {
    for &token in tokens {
        patch.edits.replace(code.tokens[token].span(), new);
    }
    tell_of(code, tokens, patch);
}

fn add_brackets(code: &Code, prints: &[usize], patch: &mut Patch) {
    let is_in_statement = |&token: &usize| {
        let is_on_same_line = code.tokens[token].indent.is_none() || code.before(token) == "\\";
        is_on_same_line && code.at(token) != ";"
    };
    for &print in prints {
        let values = code
            .outermost(print + 1..code.tokens.len())
            .take_while(is_in_statement);
        let last = code.tokens[values.last().unwrap_or(print)].closer;
        patch.edits.insert(code.tokens[print].span().end, "(");
        patch.edits.insert(code.tokens[last].span().end, ")");
    }
    tell_of(code, prints, patch);
}

/// These tokens all have the same text.
fn tell_of(code: &Code, tokens: &[usize], patch: &mut Patch) {
    if let (Some(&first), Some(&last)) = (tokens.first(), tokens.last()) {
        let lines = code.tokens[first].line..=code.tokens[last].line;
        patch.tell_as_refused(RepairKind::Python2, lines, code.at(first));
    }
}

/// As in `print x`, `print "x"` or `print [x]`.
fn is_print_statement(code: &Code, index: usize) -> bool {
    let starts_statement =
        code.tokens[index].indent.is_some() || matches!(code.before(index), ":" | ";");
    let has_bare_value = code.tokens.get(index + 1).is_some_and(|next| {
        let can_start_a_value = next.kind != TokenKind::Symbol || next.text == "[";
        next.indent.is_none() && can_start_a_value && !matches!(next.text, "if" | "for")
    });
    code.at(index) == "print" && starts_statement && has_bare_value
}
