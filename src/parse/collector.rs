//! Gathers stones into rivers, checking order and limits before any memory is spent.

use std::ops::Range;
use std::sync::Arc;

use super::error::{Cause, Fault, quote};
use super::grouping::doubtful_number;
use super::lexer::Lexer;
use super::plain;
use super::token::{Kind, Token};
use crate::river::check_next;
use crate::{MAX_INPUT_STONES, MAX_STONES, River, RiverError};

/// Takes a river's stones as soon as the river is whole.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[u64]);

pub(super) struct Collector<'a> {
    /// The stones of all the rivers, end to end.
    stones: Vec<u64>,
    starts: Vec<u32>,
    most_rivers: usize,
    /// If there is one, it gets each river, and the stones are not kept.
    pub(super) visit: Option<Visit<'a>>,
    stones_not_kept: usize,
    /// Where in the text the first stone of the current river is.
    river_start: usize,
    /// If they are wanted: for each river, the bytes from its first stone to its last.
    pub(super) spans: Option<Vec<Range<usize>>>,
}

impl Collector<'_> {
    pub(super) fn new(text: &str, most_rivers: usize) -> Self {
        // Room that is never written costs nothing, and growing in steps does.
        let stones = Vec::with_capacity((text.len() / 2).min(MAX_INPUT_STONES));
        Self {
            stones,
            starts: Vec::new(),
            most_rivers,
            visit: None,
            stones_not_kept: 0,
            river_start: 0,
            spans: None,
        }
    }

    /// How many rivers have been started.
    pub(super) fn count(&self) -> usize {
        self.starts.len()
    }

    /// The stones of the river being read.
    pub(super) fn current(&self) -> &[u64] {
        self.starts
            .last()
            .map_or(&[], |&start| &self.stones[start as usize..])
    }

    pub(super) fn start_river(&mut self, first: Token) -> Result<(), Fault> {
        if self.count() == self.most_rivers {
            return Err(Cause::SecondRiver.at(first.span()));
        }
        self.finish_river();
        self.starts.push(self.stones.len() as u32);
        Ok(())
    }

    pub(super) fn finish_river(&mut self) {
        if let Some(visit) = self.visit.as_mut().filter(|_| !self.stones.is_empty()) {
            visit(&self.stones);
            self.stones_not_kept += self.stones.len();
            self.stones.clear();
        }
    }

    /// Adds the stones of `token`, and then any plain ones that `lexer` has next.
    pub(super) fn add(&mut self, token: Token, lexer: &mut Lexer) -> Result<(), Fault> {
        let Kind::Numbers(first, last) = token.kind else {
            return Err(token.not_a_stone());
        };
        if self.current().is_empty() {
            self.river_start = token.start;
        }
        if let Some(span) = doubtful_number(token, lexer.text, self.river_start, self.current()) {
            return Err(Cause::Grouped(quote(&lexer.text[span.clone()])).at(span));
        }
        let refuse = |cause: Cause| cause.at(token.span());
        check_next(self.current().last().copied(), first).map_err(|error| refuse(error.into()))?;
        let room_in_river = MAX_STONES - self.current().len();
        let room_in_input = MAX_INPUT_STONES - self.stones_not_kept - self.stones.len();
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
            spans.truncate(self.starts.len() - 1);
            spans.push(self.river_start..lexer.offset);
        }
        Ok(())
    }

    pub(super) fn into_rivers(mut self) -> Vec<River> {
        self.stones.shrink_to_fit();
        let ends = self
            .starts
            .iter()
            .skip(1)
            .copied()
            .chain([self.stones.len() as u32]);
        let storage = Arc::new(self.stones);
        self.starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| River::already_checked(Arc::clone(&storage), start..end))
            .collect()
    }
}
