//! Text to tokens. Blanks vanish, and full-width characters count as ASCII.

use std::ops::Range;

use super::error::{Cause, Fault, quote};
use super::number::{self, Flaw};
use crate::RiverError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Every integer from the first to the second. A plain number is both.
    Numbers(u64, u64),
    /// Meant as a number, but not a valid one.
    Flawed(Flaw),
    Dots,
    Word,
    /// A comma or a semicolon.
    Comma,
    /// A colon or an equals sign.
    LabelEnd,
    Open(Bracket),
    Close(Bracket),
    OpenParen,
    CloseParen,
    Newline,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    Square,
    Curly,
}

impl Kind {
    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Numbers(..) | Self::Flawed(_))
    }

    pub(super) fn starts_at_zero(self) -> bool {
        matches!(self, Self::Numbers(0, _))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) start: usize,
    pub(super) text: &'a str,
}

impl Token<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The error for finding this token where a stone should be.
    pub(super) fn not_a_stone(&self) -> Fault {
        let text = quote(self.text);
        let cause = match self.kind {
            Kind::Flawed(Flaw::Negative) => Cause::Negative(text),
            Kind::Flawed(Flaw::NotWhole) => Cause::NotWhole(text),
            Kind::Flawed(Flaw::TooLarge) => RiverError::PositionTooLarge.into(),
            Kind::Flawed(Flaw::Exponent) => Cause::Exponent(text),
            Kind::Flawed(Flaw::Backward) => Cause::BackwardRange(text),
            Kind::Flawed(Flaw::OpenEnded) | Kind::Dots => Cause::Dots,
            Kind::Open(_) => Cause::ListInRiver,
            Kind::Comma => Cause::MissingValue,
            _ => Cause::NotANumber(text),
        };
        cause.at(self.span())
    }
}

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

    pub(super) fn next(&mut self) -> Token<'a> {
        let rest = self.text[self.offset..].trim_start_matches(|character| is_blank(fold(character)));
        let start = self.text.len() - rest.len();
        let (kind, length) = match rest.chars().next() {
            None => (Kind::End, 0),
            Some(first) => match punctuation(fold(first)) {
                Some(kind) => (kind, first.len_utf8()),
                None => {
                    let length = word_length(rest);
                    (number::classify(&rest[..length]), length)
                }
            },
        };
        self.offset = start + length;
        Token { kind, start, text: &rest[..length] }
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

/// The ASCII character that `character` stands for. Not NFKC, which would read `10²` as 102.
pub(super) fn fold(character: char) -> char {
    match character {
        '\0'..='\x7F' => character,
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '‘' | '’' | '“' | '”' | '„' => '"',
        '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ => character,
    }
}

fn is_blank(character: char) -> bool {
    match character {
        '\n' | '\r' => false,
        '\\' | '*' | '`' | '"' | '\'' => true,
        _ => character.is_whitespace(),
    }
}

fn punctuation(character: char) -> Option<Kind> {
    Some(match character {
        ',' | ';' => Kind::Comma,
        ':' | '=' => Kind::LabelEnd,
        '[' => Kind::Open(Bracket::Square),
        ']' => Kind::Close(Bracket::Square),
        '{' => Kind::Open(Bracket::Curly),
        '}' => Kind::Close(Bracket::Curly),
        '(' => Kind::OpenParen,
        ')' => Kind::CloseParen,
        '\n' | '\r' => Kind::Newline,
        _ => return None,
    })
}

fn word_length(text: &str) -> usize {
    let mut previous = ' ';
    let ends_word = |character| {
        let character = fold(character);
        let inclusive_range = (previous, character) == ('.', '=');
        previous = character;
        !inclusive_range && (is_blank(character) || punctuation(character).is_some())
    };
    text.find(ends_word).unwrap_or(text.len())
}
