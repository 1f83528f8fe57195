//! A draft with its prints taken out, to learn whether they are what makes it slow.
//!
//! The drivers already drop what is printed, but `print(f"{table}")` still turns the table into text.

use super::code::{Code, Edits, TokenKind};
use super::draft::Draft;
use super::repairs::{Role, Roles};

pub struct Quieted {
    pub draft: Draft,
    /// Where the prints were.
    pub lines: Vec<usize>,
}

impl Draft {
    /// `None` if the solution has none.
    pub fn without_prints(&self) -> Option<Quieted> {
        let outline = self.outline();
        let roles = Roles::of(&outline, self.wanted.as_deref());
        let code = &outline.code;
        let mut edits = Edits::default();
        let mut lines = Vec::new();
        let mut next = 0;
        while let Some(token) = code.tokens.get(next) {
            let rest = &self.text[token.start..];
            let opening = self
                .language
                .prints
                .iter()
                .find(|opening| rest.starts_with(**opening));
            let is_own_word =
                token.kind == TokenKind::Word && !matches!(code.before(next), "." | "def");
            let Some(opening) = opening.filter(|_| is_own_word) else {
                next += 1;
                continue;
            };
            let end = end_of_print(code, next, opening);
            if roles
                .of_line(token.line)
                .is_none_or(|part| part.role == Role::Solution)
            {
                edits.replace(code.span(next..end), self.language.in_place_of_a_print);
                lines.push(token.line);
            }
            next = end;
        }
        lines.dedup();
        let mut draft = self.clone();
        draft.text = edits.apply_to(&self.text);
        (!lines.is_empty()).then_some(Quieted { draft, lines })
    }
}

/// A C++ stream is written to up to the semicolon. Any other print ends with its bracket.
fn end_of_print(code: &Code, start: usize, opening: &str) -> usize {
    let is_stream = opening.ends_with("cout") || opening.ends_with("cerr");
    for token in code.outermost(start..code.tokens.len()) {
        match code.at(token) {
            ";" | "}" => return token,
            "(" if !is_stream => return code.tokens[token].closer + 1,
            _ => {}
        }
    }
    code.tokens.len()
}
