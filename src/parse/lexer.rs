//! Text to tokens. Blanks vanish, and full-width characters count as ASCII.

use super::number;
use super::token::{Bracket, Kind, Token, fold};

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
