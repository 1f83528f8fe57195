//! Two numbers that may be one, as `4,500` is in a spreadsheet.

use std::ops::Range;

use super::token::InputToken;

const MARKS: [char; 6] = [',', '\'', '’', ' ', '\u{A0}', '\u{202F}'];

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn is_head(digits: &str) -> bool {
    matches!(digits.len(), 1..=3) && !digits.starts_with('0') && digits.chars().all(is_digit)
}

/// The number that `token` may be a part of. Its river starts at `river_start`, and has `stones` so far.
pub(super) fn doubtful_number(
    token: InputToken,
    text: &str,
    river_start: usize,
    stones: &[u64],
) -> Option<Range<usize>> {
    let (&previous, Range { start, end }) = (stones.last()?, token.span());
    let earlier = &text[river_start..start];

    // The tail: three digits with a leading zero, after a number that has none.
    if token.text.len() == 3 && token.text.starts_with('0') && token.text.chars().all(is_digit) {
        let before = text[..start].strip_suffix(MARKS)?;
        let head_start = before.trim_end_matches(is_digit).len();
        return is_head(&before[head_start..]).then_some(head_start..end);
    }
    // In much of the world 4.000 is four thousand, unless the first stone has its zeros too.
    if token.text.strip_suffix(".000").is_some_and(is_head) {
        return (!earlier.trim_start_matches(is_digit).starts_with('.')).then_some(start..end);
    }

    let mark = text[end..]
        .chars()
        .next()
        .filter(|mark| MARKS.contains(mark) && is_head(token.text))?;
    let after = &text[end + mark.len_utf8()..];
    let (tail, rest) = after.split_at(after.len() - after.trim_start_matches(is_digit).len());
    let is_thousands = tail.len() == 3;
    // Out of order by itself, and in order with the three digits after it.
    let (head, tail_value): (u64, u64) = (token.text.parse().ok()?, tail.parse().ok()?);
    let is_out_of_order = is_thousands
        && head < previous
        && (previous + 1..2 * previous).contains(&(head * 1_000 + tail_value));
    // Or it opens a quoted cell, or the mark is not what has separated the last few stones.
    let gaps = || {
        earlier
            .rsplit(|character| is_digit(character) || character == '.')
            .filter(|gap| !gap.is_empty())
            .take(2)
    };
    let is_odd_mark = earlier.ends_with('"') && rest.starts_with(['"', ','])
        || gaps().all(|gap| !gap.chars().eq([mark]));
    let is_in_a_cell = || {
        mark == ','
            && !rest.starts_with(',')
            && gaps().all(|gap| gap.contains('"') || !gap.contains([',', ' ']))
    };
    (is_out_of_order || is_odd_mark && (is_thousands || is_in_a_cell()))
        .then_some(start..text.len() - rest.len())
}
