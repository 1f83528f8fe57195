//! Pasted text to rivers. `docs/input.md` states the rules.
//!
//! Text with a bracketed list of numbers is read by [`lists`], and any other by
//! [`bare`]. Both take tokens from [`lexer`] and hand stones to [`collector`].

mod bare;
mod collector;
mod diagnosis;
mod error;
mod expression;
mod grouping;
mod lexer;
mod lists;
mod number;
mod plain;
mod token;

use std::str::FromStr;

use collector::Collector;
pub use error::ParseError;
use error::{Cause, Fault};

use crate::{MAX_INPUT_BYTES, River};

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
    parse(text, usize::MAX)
}

impl FromStr for River {
    type Err = ParseError;

    /// As [`parse_rivers`], but a second river is an error.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(parse(text, 1)?.swap_remove(0))
    }
}

/// As [`parse_rivers`], with the bytes of the text that hold each river's stones.
#[cfg(feature = "page")]
pub(crate) fn parse_with_spans(text: &str) -> Result<(Vec<River>, Vec<std::ops::Range<usize>>), ParseError> {
    let mut rivers = Collector::new(text, usize::MAX);
    rivers.spans = Some(Vec::new());
    read(text, &mut rivers).map_err(|fault| ParseError::locate(fault, text))?;
    let spans = rivers.spans.take().unwrap_or_default();
    Ok((rivers.into_rivers(), spans))
}

fn parse(text: &str, most_rivers: usize) -> Result<Vec<River>, ParseError> {
    let mut rivers = Collector::new(text, most_rivers);
    read(text, &mut rivers).map_err(|fault| ParseError::locate(fault, text))?;
    Ok(rivers.into_rivers())
}

fn read(text: &str, rivers: &mut Collector) -> Result<(), Fault> {
    diagnosis::refuse_binary(text)?;
    if text.len() > MAX_INPUT_BYTES {
        return Err(Cause::TextTooLong.at(0..0));
    }
    if lexer::may_have_brackets(text) {
        lists::read(text, rivers)?;
    }
    if rivers.count() == 0 {
        bare::read(text, rivers)?;
    }
    Ok(())
}
