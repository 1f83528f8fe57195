//! Text to tokens. Blanks vanish, and full-width characters count as ASCII.

use super::token::{Bracket, Flaw, InputKind, InputToken, fold};
use super::{expression, number};

/// Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub(super) fn next(&mut self) -> InputToken<'a> {
        let start = self.end_of_run(self.offset, Class::Blank);
        let (kind, end) = match self.class_at(start) {
            None => (InputKind::End, start),
            Some((Class::Mark, length)) => (punctuation(&self.text[start..]), start + length),
            Some(_) => self.word(start),
        };
        self.offset = end;
        let text = &self.text[start..end];
        InputToken { kind, start, text }
    }

    #[inline(always)]
    fn word(&self, start: usize) -> (InputKind, usize) {
        let end = self.end_of_run(start, Class::Letter);
        let is_prose = self.text.as_bytes()[start].is_ascii_alphabetic()
            && self.text.as_bytes()[end - 1].is_ascii_alphanumeric();
        if is_prose {
            (InputKind::Word, end)
        } else {
            self.number(start, end)
        }
    }

    fn number(&self, start: usize, mut end: usize) -> (InputKind, usize) {
        // The `=` of `0..=9` ends no label.
        if self.text[..end].ends_with(['.', '．'])
            && let Some(rest) = self.text[end..].strip_prefix(['=', '＝'])
        {
            end = self.end_of_run(self.text.len() - rest.len(), Class::Letter);
        }
        let kind = number::classify(&self.text[start..end]);
        let (before, after) = self.text.split_at(end);
        if kind.is_numeric()
            && let Some(operand) = expression::after_times(before, after)
        {
            end = self.end_of_run(end + operand, Class::Letter);
            return (InputKind::Flawed(Flaw::Product), end);
        }
        (kind, end)
    }

    #[inline(always)]
    fn end_of_run(&self, mut at: usize, wanted: Class) -> usize {
        while let Some((class, length)) = self.class_at(at)
            && class == wanted
        {
            at += length;
        }
        at
    }

    /// The class of the character at `at`, and its length in bytes.
    #[inline(always)]
    fn class_at(&self, at: usize) -> Option<(Class, usize)> {
        let byte = *self.text.as_bytes().get(at)?;
        if let Some(&class) = ASCII_CLASSES.get(usize::from(byte)) {
            return Some((class, 1));
        }
        let character = self.text[at..].chars().next()?;
        Some((class_of(fold(character)), character.len_utf8()))
    }

    /// The next token that is not of a kind to `skip`.
    pub(super) fn next_except(&mut self, skip: impl Fn(InputKind) -> bool) -> InputToken<'a> {
        loop {
            let token = self.next();
            if token.kind == InputKind::End || !skip(token.kind) {
                return token;
            }
        }
    }

    pub(super) fn next_across_lines(&mut self) -> InputToken<'a> {
        self.next_except(|kind| kind == InputKind::Newline)
    }
}

/// Whether a number that starts with 0 may be among the tokens. `.0` is one too.
pub(super) fn may_have_zero(text: &str) -> bool {
    let starts_number =
        |(at, _): (usize, &str)| !text[..at].ends_with(|before: char| before.is_ascii_digit());
    text.match_indices('0').any(starts_number) || text.contains('０')
}

/// Whether a bracket may open on a 0 anywhere, other than as a subscript does in `a[0]`.
pub(super) fn may_have_list(text: &str) -> bool {
    let opens_list = |(at, _): (usize, &str)| {
        let is_subscript = text[at..].starts_with("0]")
            && text[..at]
                .strip_suffix('[')
                .is_some_and(|name| name.ends_with(|last: char| last.is_ascii_alphabetic()));
        let before = text[..at].chars().rev().map(fold).find(|&before| {
            class_of(before) != Class::Blank && !matches!(before, '\n' | '\r' | '.')
        });
        !is_subscript && matches!(before, Some('[' | '{'))
    };
    text.match_indices('0').any(opens_list) || text.match_indices('０').any(opens_list)
}

/// A quick look, which spares plain columns a second pass. Full-width brackets are not ASCII.
pub(super) fn may_have_brackets(text: &str) -> bool {
    "[{]}".chars().any(|bracket| text.contains(bracket)) || !text.is_ascii()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Blank,
    /// A token by itself.
    Mark,
    /// Part of a word or a number.
    Letter,
}

/// A table, because a text may be 256 MiB of prose.
const ASCII_CLASSES: [Class; 128] = {
    let (mut classes, mut byte) = ([Class::Letter; 128], 0);
    while byte < 128 {
        classes[byte] = class_of(byte as u8 as char);
        byte += 1;
    }
    classes
};

const fn class_of(character: char) -> Class {
    match character {
        ',' | ';' | ':' | '=' | '[' | ']' | '{' | '}' | '(' | ')' | '\n' | '\r' => Class::Mark,
        '\\' | '*' | '`' | '"' | '\'' => Class::Blank,
        _ if character.is_whitespace() => Class::Blank,
        _ => Class::Letter,
    }
}

/// The kind of the mark that starts `text`.
#[inline(always)]
fn punctuation(text: &str) -> InputKind {
    match text.chars().next().map_or('\n', fold) {
        ',' | ';' => InputKind::Comma,
        ':' | '=' => InputKind::LabelEnd,
        '[' => InputKind::Open(Bracket::Square),
        ']' => InputKind::Close(Bracket::Square),
        '{' => InputKind::Open(Bracket::Curly),
        '}' => InputKind::Close(Bracket::Curly),
        '(' => InputKind::OpenParen,
        ')' => InputKind::CloseParen,
        _ => InputKind::Newline,
    }
}
