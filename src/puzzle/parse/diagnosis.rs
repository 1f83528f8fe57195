//! Second thoughts on a refusal, where the first thing that went wrong is not its cause.

use super::error::{Fault, Reason, quote};
use super::lexer::Lexer;
use super::token::InputKind;

/// What spreadsheets and data frames put in a cell with no value.
const NO_VALUE: [&str; 13] = [
    "n/a", "#n/a", "na", "<na>", "nan", "null", "none", "nil", "-", "?", "#value!", "#ref!",
    "#div/0!",
];

/// Workbooks are zip archives, or in their old form compound files. No text has a zero byte, and
/// none starts with a page of which three quarters could not be decoded.
pub(super) fn refuse_binary(text: &str) -> Result<(), Fault> {
    const PAGE: usize = 1_024;
    let page = || text.chars().take(PAGE);
    if text.starts_with("PK\x03\x04") || text.starts_with("\u{FFFD}\u{FFFD}\x11") {
        Err(Reason::Workbook.at(0..0))
    } else if page().any(|character| character == '\0')
        || page().filter(|&character| character == '\u{FFFD}').count() > PAGE * 3 / 4
    {
        Err(Reason::NotText.at(0..0))
    } else {
        Ok(())
    }
}

/// For bare numbers that were refused. `numbers` is where they begin.
pub(super) fn likelier_cause(numbers: Lexer) -> Option<Fault> {
    index_column(numbers).or_else(|| missing_first_cell(numbers))
}

/// Rows of two numbers, of which one counts the rows.
fn index_column(mut lexer: Lexer) -> Option<Fault> {
    const ROWS_TO_BE_SURE: usize = 3;
    let mut rows = Vec::new();
    while rows.len() < ROWS_TO_BE_SURE {
        let mut cell = || lexer.next_except(|kind| kind == InputKind::Comma);
        let first =
            std::iter::repeat_with(&mut cell).find(|token| token.kind != InputKind::Newline)?;
        let (second, end) = (cell().kind, cell().kind);
        match (first.kind, second, end) {
            (InputKind::End, ..) if rows.len() > 1 => break,
            (
                InputKind::Numbers(left, _),
                InputKind::Numbers(right, _),
                InputKind::Newline | InputKind::End,
            ) => {
                rows.push((first, [left, right]));
            }
            _ => return None,
        }
    }
    let counts_rows = |column: usize| {
        let start = rows[0].1[column];
        start <= 1 && (start..).zip(&rows).all(|(nth, row)| row.1[column] == nth)
    };
    (counts_rows(0) || counts_rows(1)).then(|| Reason::IndexColumn.at(rows[0].0.span()))
}

/// Such a cell at the top of a column passes for its title.
fn missing_first_cell(mut numbers: Lexer) -> Option<Fault> {
    let is_separator = |character: char| character.is_whitespace() || ",;\"".contains(character);
    let before = numbers.text[..numbers.offset].trim_end_matches(is_separator);
    let cell = before.rsplit(is_separator).next()?;
    let first = numbers.next_except(|kind| matches!(kind, InputKind::Comma | InputKind::Newline));
    let is_empty = NO_VALUE.iter().any(|mark| cell.eq_ignore_ascii_case(mark));
    (is_empty && !first.kind.starts_at_zero())
        .then(|| Reason::NotANumber(quote(cell)).at(before.len() - cell.len()..before.len()))
}
