//! Python 2, which LeetCode calls plain "Python", read as Python 3.

use super::{Mending, Role, Roles};
use crate::fit::code::{Code, TokenKind};
use crate::fit::outline::Outline;
use crate::fit::pattern;
use crate::fit::repair::RepairKind;

/// Names that Python 3 lacks, each with the one that it has instead.
const RENAMED: [(&str, &str); 6] = [
    ("xrange", "range"),
    ("maxint", "maxsize"),
    ("iteritems", "items"),
    ("iterkeys", "keys"),
    ("itervalues", "values"),
    ("has_key", "__contains__"),
];
/// With none of these in the file, every `/` of Python 2 is between whole numbers.
const SIGN_OF_FRACTIONS: &str = r"\b(?:float|sqrt|math|division)\b|\d\.|\.\d|\de\d";

/// Does nothing unless the file has something that only Python 2 can run.
pub fn convert(outline: &Outline, wanted: Option<&str>, mending: &mut Mending) {
    let code = &outline.code;
    add_brackets_to_prints(code, mending);
    let roles = Roles::of(outline, wanted);
    for (old, new) in RENAMED {
        let uses: Vec<usize> = code.all().filter(|&token| code.at(token) == old).collect();
        let is_in_solution = |&token: &usize| {
            roles
                .of_line(code.tokens[token].line)
                .is_some_and(|part| part.role == Role::Solution)
        };
        let is_defined =
            |&token: &usize| code.after(token) == "=" || matches!(code.before(token), "def" | "as");
        if uses.iter().any(is_in_solution) && !uses.iter().any(is_defined) {
            replace_all(code, &uses, new, mending);
        }
    }
    if !mending.repairs.is_empty() && !pattern(SIGN_OF_FRACTIONS).is_match(code.text) {
        let divisions: Vec<usize> = code.all().filter(|&token| code.at(token) == "/").collect();
        replace_all(code, &divisions, "//", mending);
    }
}

fn replace_all(code: &Code, tokens: &[usize], new: &str, mending: &mut Mending) {
    let (Some(&first), Some(&last)) = (tokens.first(), tokens.last()) else {
        return;
    };
    for &token in tokens {
        mending.edits.replace(code.tokens[token].span(), new);
    }
    mending.tell(
        RepairKind::Python2,
        code.tokens[first].line..=code.tokens[last].line,
        code.at(first),
    );
}

fn add_brackets_to_prints(code: &Code, mending: &mut Mending) {
    let mut lines = Vec::new();
    for print in code.all().filter(|&token| is_print_statement(code, token)) {
        let is_in_statement = |&token: &usize| {
            let is_on_same_line = code.tokens[token].indent.is_none() || code.before(token) == "\\";
            is_on_same_line && code.at(token) != ";"
        };
        let last = code
            .outermost(print + 1..code.tokens.len())
            .take_while(is_in_statement)
            .last();
        let last = code.tokens[last.unwrap_or(print)].closer;
        mending.edits.insert(code.tokens[print].span().end, "(");
        mending.edits.insert(code.tokens[last].span().end, ")");
        lines.push(code.tokens[print].line);
    }
    if let (Some(&first), Some(&last)) = (lines.first(), lines.last()) {
        mending.tell(RepairKind::Python2, first..=last, "print");
    }
}

/// As in `print x` or `print "x"`.
fn is_print_statement(code: &Code, index: usize) -> bool {
    let starts_statement =
        code.tokens[index].indent.is_some() || matches!(code.before(index), ":" | ";");
    let has_bare_value = code.tokens.get(index + 1).is_some_and(|next| {
        next.indent.is_none()
            && next.kind != TokenKind::Symbol
            && !matches!(next.text, "if" | "for")
    });
    code.at(index) == "print" && starts_statement && has_bare_value
}
