//! Text to tokens. Blanks vanish, and full-width characters count as ASCII.

use super::token::{Bracket, Flaw, Kind, Token, fold};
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

    #[inline]
    pub(super) fn next(&mut self) -> Token<'a> {
        let start = self.end_of_run(self.offset, Class::Blank);
        let (kind, end) = match self.class_at(start) {
            None => (Kind::End, start),
            Some((Class::Mark, length)) => (punctuation(&self.text[start..]), start + length),
            Some(_) => self.word(start),
        };
        self.offset = end;
        Token { kind, start, text: &self.text[start..end] }
    }

    fn word(&self, start: usize) -> (Kind, usize) {
        let mut end = self.end_of_run(start, Class::Letter);
        // The `=` of `0..=9` ends no label.
        if self.text[..end].ends_with(['.', '．'])
            && let Some(rest) = self.text[end..].strip_prefix(['=', '＝'])
        {
            end = self.end_of_run(self.text.len() - rest.len(), Class::Letter);
        }
        let kind = number::classify(&self.text[start..end]);
        match kind
            .is_numeric()
            .then(|| expression::after_times(&self.text[..end], &self.text[end..]))
            .flatten()
        {
            Some(operand) => (Kind::Flawed(Flaw::Product), self.end_of_run(end + operand, Class::Letter)),
            None => (kind, end),
        }
    }

    #[inline]
    fn end_of_run(&self, mut at: usize, wanted: Class) -> usize {
        while let Some((class, length)) = self.class_at(at)
            && class == wanted
        {
            at += length;
        }
        at
    }

    /// The class of the character at `at`, and its length in bytes.
    #[inline]
    fn class_at(&self, at: usize) -> Option<(Class, usize)> {
        match ASCII_CLASSES.get(usize::from(*self.text.as_bytes().get(at)?)) {
            Some(&class) => Some((class, 1)),
            None => self.text[at..]
                .chars()
                .next()
                .map(|character| (class_of(fold(character)), character.len_utf8())),
        }
    }

    /// The next token that is not of a kind to `skip`.
    pub(super) fn next_except(&mut self, skip: impl Fn(Kind) -> bool) -> Token<'a> {
        loop {
            let token = self.next();
            if token.kind == Kind::End || !skip(token.kind) {
                return token;
            }
        }
    }

    pub(super) fn next_across_lines(&mut self) -> Token<'a> {
        self.next_except(|kind| kind == Kind::Newline)
    }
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
#[inline]
fn punctuation(text: &str) -> Kind {
    match text.chars().next().map_or('\n', fold) {
        ',' | ';' => Kind::Comma,
        ':' | '=' => Kind::LabelEnd,
        '[' => Kind::Open(Bracket::Square),
        ']' => Kind::Close(Bracket::Square),
        '{' => Kind::Open(Bracket::Curly),
        '}' => Kind::Close(Bracket::Curly),
        '(' => Kind::OpenParen,
        ')' => Kind::CloseParen,
        _ => Kind::Newline,
    }
}
