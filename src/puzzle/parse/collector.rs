//! Gathers stones into rivers, checking order and limits before any memory is spent.

use std::ops::Range;
use std::sync::Arc;

use super::error::{Fault, Reason, quote};
use super::grouping::doubtful_number;
use super::lexer::Lexer;
use super::plain;
use super::token::{InputKind, InputToken};
use crate::puzzle::river::check_next;
use crate::{MAX_INPUT_STONES, MAX_STONES, River, RiverError};

/// Takes each river as soon as it is whole: its stones, and the bytes of the text that hold them.
pub(super) type OnRiver<'a> = &'a mut dyn FnMut(&[u64], Range<usize>);

pub(super) struct Collector<'a> {
    most_rivers: usize,
    /// If there is one, it gets each river, and the river is not kept.
    visit: Option<OnRiver<'a>>,
    rivers_started: usize,
    stones_not_kept: usize,
    /// The stones of the rivers that are kept, end to end, and then those of the current one.
    stones: Vec<u64>,
    /// Where in `stones` each river that is kept ends.
    ends: Vec<u32>,
    /// The bytes of the text from the current river's first stone to its last.
    span: Range<usize>,
}

impl<'a> Collector<'a> {
    pub(super) fn new(text: &str, most_rivers: usize, visit: Option<OnRiver<'a>>) -> Self {
        // Room that is never written costs nothing, and growing in steps does.
        let stones = Vec::with_capacity((text.len() / 2).min(MAX_INPUT_STONES));
        Self {
            most_rivers,
            visit,
            rivers_started: 0,
            stones_not_kept: 0,
            stones,
            ends: Vec::new(),
            span: 0..0,
        }
    }

    /// How many rivers have been started.
    pub(super) fn count(&self) -> usize {
        self.rivers_started
    }

    /// The stones of the river being read.
    pub(super) fn current(&self) -> &[u64] {
        let start = self.ends.last().copied().unwrap_or(0);
        &self.stones[start as usize..]
    }

    pub(super) fn start_river(&mut self, first: InputToken) -> Result<(), Fault> {
        if self.rivers_started == self.most_rivers {
            return Err(Reason::SecondRiver.at(first.span()));
        }
        self.finish_river();
        self.rivers_started += 1;
        Ok(())
    }

    fn finish_river(&mut self) {
        if self.current().is_empty() {
            return;
        }
        if let Some(visit) = &mut self.visit {
            visit(&self.stones, self.span.clone());
            self.stones_not_kept += self.stones.len();
            self.stones.clear();
        } else {
            self.ends.push(self.stones.len() as u32);
        }
    }

    /// Adds the stones of `token`, and then any plain ones that `lexer` has next.
    pub(super) fn add(&mut self, token: InputToken, lexer: &mut Lexer) -> Result<(), Fault> {
        let InputKind::Numbers(first, last) = token.kind else {
            return Err(token.not_a_stone());
        };
        if self.current().is_empty() {
            self.span.start = token.start;
        }
        if let Some(span) = doubtful_number(token, lexer.text, self.span.start, self.current()) {
            return Err(Reason::Grouped(quote(&lexer.text[span.clone()])).at(span));
        }
        let refuse = |cause: Reason| cause.at(token.span());
        check_next(self.current().last().copied(), first).map_err(|error| refuse(error.into()))?;
        let room_in_river = MAX_STONES - self.current().len();
        let room_in_input = MAX_INPUT_STONES - self.stones_not_kept - self.stones.len();
        if last - first >= room_in_river as u64 {
            return Err(refuse(RiverError::TooManyStones.into()));
        }
        if last - first >= room_in_input as u64 {
            return Err(refuse(Reason::TooManyStones));
        }
        self.stones.extend(first..last + 1);
        let room = room_in_river.min(room_in_input) - (last - first + 1) as usize;
        lexer.offset = plain::extend(&mut self.stones, lexer.text.as_bytes(), lexer.offset, room);
        self.span.end = lexer.offset;
        Ok(())
    }

    /// Ends the last river, and gives those that were kept. They share one block of memory.
    pub(super) fn finish(mut self) -> Vec<River> {
        self.finish_river();
        self.stones.shrink_to_fit();
        let storage = Arc::new(self.stones);
        let mut rivers = Vec::with_capacity(self.ends.len());
        let mut start = 0;
        for end in self.ends {
            rivers.push(River::already_checked(Arc::clone(&storage), start..end));
            start = end;
        }
        rivers
    }
}
