//! The titles and the label that may stand before rivers without brackets.

use super::computed;
use super::error::{Fault, Reason};
use super::lexer::Lexer;
use super::token::{InputKind, InputToken};

/// Leaves `lexer` where the numbers begin.
pub(super) fn skip(lexer: &mut Lexer) -> Result<(), Fault> {
    let mut ahead = *lexer;
    let (mut has_letter, mut has_number) = (false, false);
    let mut after_label = ahead;
    // A last line has no rivers under it, so with numbers it is a river that does not start at 0.
    let mut last_line_with_numbers = None;
    loop {
        let token = ahead.next();
        match token.kind {
            // The `00` of a time of day is no first stone.
            InputKind::Numbers(0, _) if !(has_letter && token.text.starts_with("00")) => {
                *lexer = after_label;
                return Ok(());
            }
            InputKind::Newline | InputKind::End if has_number && !has_letter => return Ok(()),
            InputKind::Newline | InputKind::End => {
                if has_number {
                    last_line_with_numbers = Some(after_label);
                }
                if token.kind == InputKind::End {
                    *lexer = last_line_with_numbers.unwrap_or(ahead);
                    return Ok(());
                }
                (*lexer, after_label, has_letter, has_number) = (ahead, ahead, false, false);
            }
            InputKind::Word => {
                computed::refuse_call(token, ahead.text)?;
                has_letter = has_letter || token.text.contains(char::is_alphabetic);
                has_number |= !has_letter && token.text.contains(char::is_numeric);
                if !has_number {
                    after_label = ahead;
                }
            }
            InputKind::LabelEnd if has_letter => after_label = ahead,
            kind => has_number |= kind.is_numeric() || kind == InputKind::Dots && !has_letter,
        }
    }
}

/// Refuses a title that is a row of stones with no 0, such as `n/a,1,3,5`. `numbers` is where
/// [`skip`] has stopped.
pub(super) fn refuse_a_row(numbers: Lexer) -> Result<(), Fault> {
    let skipped = &numbers.text[..numbers.offset];
    let mut lexer = Lexer::new(skipped);
    let mut row = Vec::new();
    loop {
        let token = lexer.next_except(|kind| kind == InputKind::Comma);
        if let InputKind::Numbers(position, _) = token.kind {
            row.push((position, token));
            continue;
        }
        if is_of_stones(&row, skipped) {
            let span = row[0].1.start..row[row.len() - 1].1.span().end;
            return Err(Reason::RowInTitle.at(span));
        }
        if token.kind == InputKind::End {
            return Ok(());
        }
        row.clear();
    }
}

/// Three increasing numbers; or two, if a cell stands before them where the 0 would be.
fn is_of_stones(row: &[(u64, InputToken)], skipped: &str) -> bool {
    let Some((_, first)) = row.first() else {
        return false;
    };
    let before = skipped[..first.start].trim_end_matches([' ', '"']);
    let is_after_a_cell = before.ends_with([',', ';', '\t']);

    // As `Stone,1,2,3` is, above `Position,0,1,3`.
    let stones_have_a_label = !skipped.ends_with(['\n', '\r']);
    let counts_from_one = row.iter().zip(1..).all(|((number, _), nth)| *number == nth);
    if is_after_a_cell && stones_have_a_label && counts_from_one {
        return false;
    }

    let enough = if is_after_a_cell { 2 } else { 3 };
    row.len() >= enough && row[..enough].is_sorted_by(|left, right| left.0 < right.0)
}
