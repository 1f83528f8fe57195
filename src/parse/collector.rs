//! Gathers stones into rivers, checking order and limits before any memory is spent.

use std::ops::Range;
use std::sync::Arc;

use super::error::{Cause, Fault, quote};
use super::lexer::Lexer;
use super::plain;
use super::token::{Kind, Token};
use crate::river::check_next;
use crate::{MAX_INPUT_STONES, MAX_STONES, River, RiverError};

pub(super) struct Collector {
    /// The stones of all the rivers, end to end.
    stones: Vec<u64>,
    starts: Vec<u32>,
    most_rivers: usize,
    /// If they are wanted: for each river, the bytes from its first stone to its last.
    pub(super) spans: Option<Vec<Range<usize>>>,
}

impl Collector {
    pub(super) fn new(text: &str, most_rivers: usize) -> Self {
        // Room that is never written costs nothing, and growing in steps does.
        let stones = Vec::with_capacity((text.len() / 2).min(MAX_INPUT_STONES));
        Self { stones, starts: Vec::new(), most_rivers, spans: None }
    }

    /// How many rivers have been started.
    pub(super) fn count(&self) -> usize {
        self.starts.len()
    }

    /// The stones of the river being read.
    pub(super) fn current(&self) -> &[u64] {
        self.starts.last().map_or(&[], |&start| &self.stones[start as usize..])
    }

    pub(super) fn start_river(&mut self, first: Token) -> Result<(), Fault> {
        if self.count() == self.most_rivers {
            return Err(Cause::SecondRiver.at(first.span()));
        }
        self.starts.push(self.stones.len() as u32);
        Ok(())
    }

    /// Adds the stones of `token`, and then any plain ones that `lexer` has next.
    pub(super) fn add(&mut self, token: Token, lexer: &mut Lexer) -> Result<(), Fault> {
        let Kind::Numbers(first, last) = token.kind else {
            return Err(token.not_a_stone());
        };
        if let Some(span) = self.current().last().and_then(|&last| grouped_number(token, lexer.text, last)) {
            return Err(Cause::Grouped(quote(&lexer.text[span.clone()])).at(span));
        }
        let refuse = |cause: Cause| cause.at(token.span());
        check_next(self.current().last().copied(), first).map_err(|error| refuse(error.into()))?;
        let room_in_river = MAX_STONES - self.current().len();
        let room_in_input = MAX_INPUT_STONES - self.stones.len();
        if last - first >= room_in_river as u64 {
            return Err(refuse(RiverError::TooManyStones.into()));
        }
        if last - first >= room_in_input as u64 {
            return Err(refuse(Cause::TooManyStones));
        }
        self.stones.extend(first..last + 1);
        let room = room_in_river.min(room_in_input) - (last - first + 1) as usize;
        lexer.offset = plain::extend(&mut self.stones, lexer.text.as_bytes(), lexer.offset, room);
        if let Some(spans) = &mut self.spans {
            spans.resize(self.starts.len(), token.span());
            spans[self.starts.len() - 1].end = lexer.offset;
        }
        Ok(())
    }

    pub(super) fn into_rivers(mut self) -> Vec<River> {
        self.stones.shrink_to_fit();
        let ends = self.starts.iter().skip(1).copied().chain([self.stones.len() as u32]);
        let storage = Arc::new(self.stones);
        self.starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| River::already_checked(Arc::clone(&storage), start..end))
            .collect()
    }
}

/// Where `token` is part of a number such as `1,035`, if it makes no sense as a stone of its own.
fn grouped_number(token: Token, text: &str, previous_stone: u64) -> Option<Range<usize>> {
    const MARKS: [char; 6] = [',', '\'', '’', ' ', '\u{A0}', '\u{202F}'];
    let is_digit = |character: char| character.is_ascii_digit();
    let is_head = |digits: &str| matches!(digits.len(), 1..=3) && !digits.starts_with('0');
    let Range { start, end } = token.span();

    // The tail: three digits with a leading zero, after a number that has none.
    if token.text.len() == 3 && token.text.starts_with('0') && token.text.chars().all(is_digit) {
        let before = text[..start].strip_suffix(MARKS)?;
        let head_start = before.trim_end_matches(is_digit).len();
        return is_head(&before[head_start..]).then_some(head_start..end);
    }
    // The head: out of order by itself, and in order with the three digits after it.
    let head: u64 = token.text.parse().ok().filter(|&head| head < previous_stone && is_head(token.text))?;
    let after = text[end..].strip_prefix(MARKS)?;
    let tail = &after[..after.len() - after.trim_start_matches(is_digit).len()];
    let joined = head * 1000 + tail.parse::<u64>().ok().filter(|_| tail.len() == 3)?;
    (joined > previous_stone && joined < 2 * previous_stone).then_some(start..text.len() - after.len() + 3)
}
