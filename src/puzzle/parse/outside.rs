//! What stands outside the lists of a text is prose, unless it could be another river.
//!
//! In `Stones: 0, 1, 2, 8` and `Best path: [0, 1, 2]`, reading only the list would answer for the
//! wrong river. Which of them is meant cannot be known, so such a text is refused.

use std::ops::Range;

use super::lexer::Lexer;
use super::token::{InputKind, InputToken, ends_with_any};

/// The ends of the names of calls whose arguments are the list, as in `List.of(0, 2)`.
const LIST_MAKERS: [&str; 4] = [".of", "asList", "listOf", "ArrayOf"];

/// Takes every token that is in no list of numbers.
#[derive(Default)]
pub(super) struct Outside<'a> {
    /// The first numbers that may be a river.
    pub(super) bare_numbers: Option<Range<usize>>,
    pub(super) previous: Option<InputToken<'a>>,
    /// What is inside each bracket or parenthesis that is open, innermost last.
    places: Vec<Place>,
    /// Whether the last number was negative, with only commas since.
    is_after_a_negative: bool,
    /// With no words on its line, even one number may be a part of a column.
    number_on_line: Option<Range<usize>>,
    line_has_prose: bool,
}

#[derive(Clone, Copy)]
enum Place {
    Prose,
    /// As in `search(0, 1)`.
    Arguments,
    /// As in `dp[0..3]`, or `for i in 0..3`.
    Indexes,
    /// As in `[(0, 1)]`.
    Tuple,
}

impl<'a> Outside<'a> {
    /// `lexer` stands just after `token`.
    pub(super) fn saw(&mut self, token: InputToken<'a>, lexer: Lexer) {
        if self.bare_numbers.is_none() && !self.is_after_a_negative {
            let place = match self.places.last() {
                _ if self.is_after("in") => Place::Indexes,
                place => place.copied().unwrap_or(Place::Prose),
            };
            self.bare_numbers = river_from(token, lexer, place);
        }
        match token.kind {
            InputKind::Newline | InputKind::End => {
                let number = self.number_on_line.take().filter(|_| !self.line_has_prose);
                self.bare_numbers = self.bare_numbers.take().or(number);
                self.line_has_prose = false;
            }
            InputKind::Open(_) | InputKind::OpenParen => self.places.push(self.place_inside(token)),
            InputKind::Close(_) | InputKind::CloseParen => drop(self.places.pop()),
            InputKind::Word | InputKind::LabelEnd => self.line_has_prose = true,
            kind if kind.is_numeric() && !numbers_a_list(token, lexer) => {
                self.number_on_line.get_or_insert(token.span());
            }
            _ => {}
        }
        if token.kind != InputKind::Comma {
            self.is_after_a_negative = token.kind.is_negative();
        }
        self.previous = Some(token);
    }

    pub(super) fn is_after(&self, word: &str) -> bool {
        self.previous.is_some_and(|previous| previous.text == word)
    }

    fn place_inside(&self, opening: InputToken) -> Place {
        let Some(previous) = self.previous else {
            return Place::Prose;
        };
        let is_joined = previous.span().end == opening.start;
        let is_call = opening.kind == InputKind::OpenParen;
        let makes_a_list = ends_with_any(previous.text, &LIST_MAKERS);
        match previous.kind {
            _ if previous.text == "in" => Place::Indexes,
            InputKind::Open(_) | InputKind::OpenParen => Place::Tuple,
            InputKind::Word | InputKind::Close(_) if is_joined && !is_call => Place::Indexes,
            InputKind::Word if is_joined && !makes_a_list => Place::Arguments,
            _ => Place::Prose,
        }
    }
}

/// As the 1 of `1) [0,1,3]` does: it is the first number of its line, and a list is next.
fn numbers_a_list(number: InputToken, mut lexer: Lexer) -> bool {
    let before = lexer.text[..number.start].trim_end_matches([' ', '\t', '{', '[', '(', '*']);
    let next = lexer.next_except(|kind| matches!(kind, InputKind::Comma | InputKind::CloseParen));
    matches!(number.kind, InputKind::Numbers(first, last) if first == last)
        && (before.is_empty() || before.ends_with(['\n', '\r']))
        && matches!(next.kind, InputKind::Open(_))
}

/// The increasing numbers from 0 that start at `first`, if they may be a river.
fn river_from(first: InputToken, mut lexer: Lexer, place: Place) -> Option<Range<usize>> {
    let (mut position, mut span) = match first.kind {
        // The minutes of `10:00`.
        _ if first.text == "00" && lexer.text[..first.start].ends_with(':') => return None,
        InputKind::Numbers(0, last) => (last, first.span()),
        InputKind::Word if ends_in_a_zero(first.text) => (0, lexer.offset - 1..lexer.offset),
        _ => return None,
    };
    // A range such as `0..9` counts as two numbers.
    let mut count = if position > 0 { 2 } else { 1 };
    let mut previous = first.kind;
    loop {
        let token = lexer.next();
        match token.kind {
            InputKind::Numbers(next, last) if next > position => position = last,
            // A mistyped stone.
            InputKind::Flawed(_) if !token.kind.is_negative() => {}
            InputKind::Newline if previous == InputKind::Comma => {}
            // A bar parts the cells of a table in Markdown.
            kind if kind == InputKind::Comma || token.text == "|" => {}
            _ => break,
        }
        if token.kind.is_numeric() {
            count += 1;
            span.end = lexer.offset;
        }
        previous = token.kind;
    }
    // Code is full of pairs, so there a pair is seldom a river.
    let may_be_a_river = match (count, place) {
        (1, _) | (2, Place::Indexes) => false,
        (2, Place::Arguments) => lexer.text[span.clone()].contains(".."),
        // A search starts from the state (0, 1).
        (2, Place::Tuple) => position != 1,
        _ => true,
    };
    may_be_a_river.then_some(span)
}

/// As `石头是0` and `<stones>0` do, and `x0`, `x10` and `v1.0` do not.
fn ends_in_a_zero(word: &str) -> bool {
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "._".contains(letter);
    word.strip_suffix('0')
        .is_some_and(|before| !before.ends_with(is_in_a_name))
}
