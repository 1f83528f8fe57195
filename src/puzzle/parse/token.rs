//! The pieces that a text is cut into.

use std::ops::Range;

use super::error::{Fault, Reason, quote};
use crate::RiverError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Negative,
    NotWhole,
    TooLarge,
    Backward,
    Exponent,
    /// Two numbers with an asterisk between them.
    Product,
    /// A number that trails off in dots.
    OpenEnded,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InputKind {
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

impl InputKind {
    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Numbers(..) | Self::Flawed(_))
    }

    pub(super) fn starts_at_zero(self) -> bool {
        matches!(self, Self::Numbers(0, _))
    }

    /// Of any shape, opening or closing.
    pub(super) fn is_bracket(self) -> bool {
        let is_parenthesis = matches!(self, Self::OpenParen | Self::CloseParen);
        is_parenthesis || matches!(self, Self::Open(_) | Self::Close(_))
    }

    pub(super) fn is_negative(self) -> bool {
        self == Self::Flawed(Flaw::Negative)
    }
}

#[derive(Clone, Copy)]
pub(super) struct InputToken<'a> {
    pub(super) kind: InputKind,
    pub(super) start: usize,
    pub(super) text: &'a str,
}

impl InputToken<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The error for finding this token where a stone should be.
    pub(super) fn not_a_stone(&self) -> Fault {
        let text = quote(self.text);
        let cause = match self.kind {
            InputKind::Flawed(Flaw::Negative) => Reason::Negative(text),
            InputKind::Flawed(Flaw::NotWhole) => Reason::NotWhole(text),
            InputKind::Flawed(Flaw::TooLarge) => RiverError::PositionTooLarge.into(),
            InputKind::Flawed(Flaw::Exponent) => Reason::Exponent(text),
            InputKind::Flawed(Flaw::Backward) => Reason::BackwardRange(text),
            InputKind::Flawed(Flaw::OpenEnded) | InputKind::Dots => Reason::Dots,
            InputKind::Flawed(Flaw::Product) => Reason::Expression(text),
            InputKind::Word if is_arithmetic(self.text) => Reason::Expression(text),
            InputKind::Open(_) => Reason::ListInRiver,
            InputKind::Comma => Reason::MissingValue,
            _ => Reason::NotANumber(text),
        };
        cause.at(self.span())
    }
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

pub(super) fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The name that `text` ends with, which may be empty.
pub(super) fn last_name(text: &str) -> &str {
    &text[text.trim_end_matches(is_in_a_name).len()..]
}

pub(super) fn ends_with_any(text: &str, ends: &[&str]) -> bool {
    ends.iter().any(|end| text.ends_with(end))
}

/// As `2+3` or `1<<10` is.
fn is_arithmetic(word: &str) -> bool {
    let is_operator = |character| "+-/^%<>×÷".contains(fold(character));
    let mut parts = word.split(is_operator).filter(|part| !part.is_empty());
    parts.clone().count() > 1 && parts.all(|part| part.chars().all(|digit| digit.is_ascii_digit()))
}
