//! Pasted text to rivers. `docs/input.md` states the rules.
//!
//! Text with a bracketed list of numbers is read by [`lists`], and any other by
//! [`bare`]. Both take tokens from [`lexer`] and hand stones to [`collector`].

mod bare;
mod collector;
mod computed;
mod diagnosis;
mod error;
mod expression;
mod grouping;
mod lexer;
mod lists;
mod names;
mod number;
mod outside;
mod plain;
mod titles;
mod token;

use std::str::FromStr;

use collector::{Collector, OnRiver};
pub use error::ParseError;
use error::{Fault, Reason};

use crate::{MAX_INPUT_BYTES, River};

const ENOUGH_TO_REFUSE: usize = 1 << 20;

/// Reads every river in `text`, as pasted from a problem page, source code, a
/// spreadsheet or a contest file. Nothing is sorted, merged or dropped.
///
/// Linear in the text and the stones. The result is never empty.
///
/// # Errors
///
/// If the text holds no river, holds a faulty one, or is past a limit.
///
/// ```
/// let rivers = frog_jump::parse_rivers("Input: stones = [0,1,3]\nInput: stones = [0,2]")?;
/// assert_eq!(rivers.len(), 2);
/// assert_eq!(rivers[1].stones(), [0, 2]);
/// # Ok::<(), frog_jump::ParseError>(())
/// ```
pub fn parse_rivers(text: &str) -> Result<Vec<River>, ParseError> {
    refuse_binary(text)?;
    rivers_in_text(text)
}

impl FromStr for River {
    type Err = ParseError;

    /// As [`parse_rivers`], but a second river is an error.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        refuse_binary(text)?;
        Ok(parse(text, 1, None)?.swap_remove(0))
    }
}

/// As [`parse_rivers`], with the bytes of the text that hold each river's stones.
#[cfg(feature = "page")]
pub(crate) fn parse_with_spans(
    text: &str,
) -> Result<(Vec<River>, Vec<std::ops::Range<usize>>), ParseError> {
    refuse_binary(text)?;
    let mut rivers = Vec::new();
    let mut spans = Vec::new();
    let mut visit = |stones: &[u64], span| {
        let storage = std::sync::Arc::new(stones.to_vec());
        rivers.push(River::already_checked(storage, 0..stones.len() as u32));
        spans.push(span);
    };
    parse(text, usize::MAX, Some(&mut visit))?;
    Ok((rivers, spans))
}

/// A number or a range, as it stands in a text.
#[cfg(feature = "page")]
pub(crate) struct TypedItem {
    /// A plain number is both.
    pub first: u64,
    pub last: u64,
    pub span: std::ops::Range<usize>,
}

/// The numbers and ranges in those bytes of `text`.
#[cfg(feature = "page")]
pub(crate) fn items_in(text: &str, span: std::ops::Range<usize>) -> Vec<TypedItem> {
    let mut lexer = lexer::Lexer::new(&text[..span.end]);
    lexer.offset = span.start;
    let mut items = Vec::new();
    loop {
        let token = lexer.next_except(|kind| !matches!(kind, token::InputKind::Numbers(..)));
        let token::InputKind::Numbers(first, last) = token.kind else {
            return items;
        };
        let span = token.span();
        items.push(TypedItem { first, last, span });
    }
}

/// Refuses what is not text by its first 1,024 characters, so the rest of a file need not be read.
pub fn refuse_binary(start: &str) -> Result<(), ParseError> {
    diagnosis::refuse_binary(start).map_err(|fault| ParseError::locate(fault, start))
}

/// The rest of [`parse_rivers`], for a text whose start has passed [`refuse_binary`].
pub fn rivers_in_text(text: &str) -> Result<Vec<River>, ParseError> {
    parse(text, usize::MAX, None)
}

/// As [`rivers_in_text`], but gives only whether each river can be crossed.
///
/// It holds one river at a time, as on a long file getting fresh memory for them all takes longer
/// than reading them.
#[cfg(feature = "page")]
pub fn verdicts(text: &str) -> Result<Vec<bool>, ParseError> {
    let mut verdicts = Vec::new();
    let mut visit = |stones: &[u64], _span| verdicts.push(crate::puzzle::sweep::can_cross(stones));
    parse(text, usize::MAX, Some(&mut visit))?;
    Ok(verdicts)
}

/// Gives the rivers of `text`, unless there is a `visit` to take them.
fn parse(text: &str, most_rivers: usize, visit: Option<OnRiver>) -> Result<Vec<River>, ParseError> {
    let mut rivers = Collector::new(text, most_rivers, visit);
    read(text, &mut rivers).map_err(|fault| ParseError::locate(fault, text))?;
    Ok(rivers.finish())
}

fn read(text: &str, rivers: &mut Collector) -> Result<(), Fault> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Reason::TextTooLong.at(0..0));
    }
    let has_brackets = lexer::may_have_brackets(text);
    if text.len() > ENOUGH_TO_REFUSE {
        refuse_by_its_start(text, has_brackets)?;
    }
    if has_brackets {
        lists::read(text, rivers)?;
    }
    if rivers.count() == 0 {
        bare::read(text, rivers)?;
    }
    Ok(())
}

/// Prose takes fifty times as long to read as stones. So a long text is not read to its end
/// if a quick look shows that nothing there could save it.
fn refuse_by_its_start(text: &str, has_brackets: bool) -> Result<(), Fault> {
    let start = &text[..text.floor_char_boundary(ENOUGH_TO_REFUSE)];
    let mut rivers = Collector::new(start, usize::MAX, None);
    if !lexer::may_have_zero(text) {
        return match read(start, &mut rivers) {
            Err(fault) if !fault.is_cut_off() => Err(fault),
            _ => Err(Reason::NoStones.at(0..0)),
        };
    }
    if has_brackets && !lexer::may_have_list(text) {
        // It can only be bare numbers, and a word among those is the end of them.
        let fault = bare::read(start, &mut rivers).err();
        return fault
            .filter(|fault| rivers.count() > 0 && fault.is_a_word_before(start.len()))
            .map_or(Ok(()), Err);
    }
    Ok(())
}
