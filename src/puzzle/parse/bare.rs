//! Rivers without brackets: rows, columns and contest files.

use super::collector::Collector;
use super::error::{Fault, Reason};
use super::lexer::Lexer;
use super::token::{InputKind, InputToken};
use super::{diagnosis, titles};
use crate::RiverError;

/// A number that says how many stones or rivers follow.
#[derive(Clone, Copy)]
struct Count<'a> {
    said: u64,
    token: InputToken<'a>,
}

/// Adds at least one river, or fails.
pub(super) fn read(text: &str, rivers: &mut Collector) -> Result<(), Fault> {
    let mut lexer = Lexer::new(text);
    titles::skip(&mut lexer)?;
    let (gap, indent) = (Gap::default(), 0);
    read_numbers(Values { lexer, gap, indent }, rivers)
        .map_err(|fault| diagnosis::likelier_cause(lexer).unwrap_or(fault))?;
    titles::refuse_a_row(lexer)
}

fn read_numbers(mut values: Values, rivers: &mut Collector) -> Result<(), Fault> {
    let counts = leading_counts(&mut values)?;
    let (Some(first), Some(&stone_count)) = (counts.first(), counts.last()) else {
        return read_lines(values, rivers);
    };
    if counts.len() == 1 && counts_the_lines(*first, values.lexer.text) {
        return read_lines(values, rivers);
    }
    let or_stone = |fault: Fault| fault.or_first_stone(first.said, stone_count.token.span().end);
    read_counted(stone_count, values, rivers).map_err(or_stone)?;
    let (said, found) = (first.said, rivers.count());
    if counts.len() > 1 && said != found as u64 {
        let cause = Reason::WrongRiverCount { said, found };
        return Err(or_stone(cause.at(first.token.span())));
    }
    Ok(())
}

/// Takes the one or two numbers before the first 0, if there are any.
fn leading_counts<'a>(values: &mut Values<'a>) -> Result<Vec<Count<'a>>, Fault> {
    let mut counts: Vec<Count> = Vec::new();
    loop {
        let token = values.peek();
        match (token.kind, counts.first()) {
            (InputKind::Numbers(0, _), _) => return Ok(counts),
            (InputKind::Numbers(said, last), _) if said == last && counts.len() < 2 => {
                counts.push(Count { said, token })
            }
            (InputKind::End, None) => return Err(Reason::NoStones.at(0..0)),
            (InputKind::Numbers(..) | InputKind::End, Some(first)) => {
                return Err(not_zero(first.said, first.token));
            }
            (InputKind::Numbers(first, _), None) => return Err(not_zero(first, token)),
            _ => return Err(token.not_a_stone()),
        }
        values.next();
    }
}

fn not_zero(first: u64, token: InputToken) -> Fault {
    Reason::from(RiverError::FirstNotZero { first }).at(token.span())
}

/// Whether `count` ends its line, and exactly that many lines follow, each starting with 0.
fn counts_the_lines(count: Count, text: &str) -> bool {
    let after = &text[count.token.span().end..];
    let first_value = |line| Lexer::new(line).next_except(is_separator).kind;
    let mut first_values = after.split(['\n', '\r']).map(first_value);
    let ends_its_line = first_values.next() == Some(InputKind::End);
    let rows = first_values.filter(|&kind| kind != InputKind::End);
    ends_its_line
        && rows.clone().all(InputKind::starts_at_zero)
        && rows.count() as u64 == count.said
}

/// A line that starts with 0 opens a river, and other lines continue it.
fn read_lines(mut values: Values, rivers: &mut Collector) -> Result<(), Fault> {
    while let Some(token) = values.next() {
        if token.kind.starts_at_zero() && (values.gap.has_line_end || rivers.count() == 0) {
            values.start_river(token, rivers)?;
        } else {
            values.continue_river(token, rivers)?;
        }
    }
    Ok(())
}

/// Each river has its number of stones before it.
fn read_counted<'a>(
    mut count: Count<'a>,
    mut values: Values<'a>,
    rivers: &mut Collector,
) -> Result<(), Fault> {
    let mut expects_river = true;
    while let Some(token) = values.next() {
        let is_full = rivers.current().len() as u64 >= count.said;
        match token.kind {
            _ if expects_river => {
                values.start_river(token, rivers)?;
                expects_river = false;
            }
            InputKind::Numbers(0, _) if values.gap.has_line_end => {
                check(count, rivers)?;
                return Err(Reason::MissingCount.at(token.span()));
            }
            InputKind::Numbers(said, last) if said == last && values.is_at_a_count(is_full) => {
                check(count, rivers)?;
                count = Count { said, token };
                expects_river = true;
            }
            _ => values.continue_river(token, rivers)?,
        }
    }
    check(count, rivers)
}

fn check(count: Count, rivers: &Collector) -> Result<(), Fault> {
    let (said, found) = (count.said, rivers.current().len());
    if said != found as u64 {
        return Err(Reason::WrongStoneCount { said, found }.at(count.token.span()));
    }
    Ok(())
}

/// The separators between two values.
#[derive(Default)]
struct Gap<'a> {
    has_line_end: bool,
    /// The commas since the last value, or since the start of the line, and the last of them.
    commas: usize,
    last_comma: Option<InputToken<'a>>,
    /// Whether the line of the last value ended in a comma.
    comma_carried_over: bool,
}

/// The tokens that are not separators. Brackets that hold no river count as blanks.
struct Values<'a> {
    lexer: Lexer<'a>,
    /// What stands before the last value taken.
    gap: Gap<'a>,
    /// How many empty cells stand to the left of the river's first stone.
    indent: usize,
}

impl<'a> Values<'a> {
    fn peek(&self) -> InputToken<'a> {
        { self.lexer }.next_except(is_separator)
    }

    /// Whether the last value taken says how long the next river is. One that merely ends a line
    /// of stones is a stone.
    fn is_at_a_count(&self, river_is_full: bool) -> bool {
        if self.gap.has_line_end {
            return self.peek().kind.starts_at_zero();
        }
        let is_skipped = |kind| kind != InputKind::Newline && is_separator(kind);
        river_is_full && { self.lexer }.next_except(is_skipped).kind.starts_at_zero()
    }

    fn next(&mut self) -> Option<InputToken<'a>> {
        self.gap = Gap::default();
        let gap = &mut self.gap;
        loop {
            let token = self.lexer.next();
            match token.kind {
                InputKind::End => return None,
                InputKind::Comma => (gap.commas, gap.last_comma) = (gap.commas + 1, Some(token)),
                InputKind::Newline => {
                    gap.comma_carried_over |= !gap.has_line_end && gap.commas > 0;
                    (gap.has_line_end, gap.commas, gap.last_comma) = (true, 0, None);
                }
                kind if kind.is_bracket() => {}
                _ => return Some(token),
            }
        }
    }

    fn start_river(&mut self, token: InputToken, rivers: &mut Collector) -> Result<(), Fault> {
        self.indent = self.gap.commas;
        rivers.start_river(token)?;
        rivers.add(token, &mut self.lexer)
    }

    fn continue_river(&mut self, token: InputToken, rivers: &mut Collector) -> Result<(), Fault> {
        let gap = &self.gap;
        let indent = if gap.has_line_end { self.indent } else { 0 };
        let commas = gap.commas.saturating_sub(indent) + usize::from(gap.comma_carried_over);
        match gap.last_comma {
            Some(comma) if commas > 1 => Err(comma.not_a_stone()),
            _ => rivers.add(token, &mut self.lexer),
        }
    }
}

fn is_separator(kind: InputKind) -> bool {
    kind.is_bracket() || matches!(kind, InputKind::Comma | InputKind::Newline)
}
