//! What one word says: a number, a range, a flawed number, or none of these.

use std::borrow::Cow;

use super::token::{Flaw, InputKind, fold};
use crate::MAX_POSITION;

pub(super) fn classify(word: &str) -> InputKind {
    if !word.starts_with(|first| matches!(fold(first), '0'..='9' | '-' | '.' | '…')) {
        return InputKind::Word;
    }
    let word: Cow<str> = if word.is_ascii() {
        word.into()
    } else {
        word.chars().map(fold).collect()
    };
    if let Some(number) = read(&word) {
        return number.map_or_else(InputKind::Flawed, |number| {
            InputKind::Numbers(number, number)
        });
    }
    if let Some((mantissa, power)) = word.split_once(['e', 'E'])
        && read(mantissa).is_some()
        && read(power.trim_start_matches('+')).is_some()
    {
        return InputKind::Flawed(Flaw::Exponent);
    }
    if let Some((first, last)) = word.split_once("..")
        && let (Some(first), Some(last)) =
            (read(first), read(last.strip_prefix('=').unwrap_or(last)))
        && !word.contains("...")
    {
        return match (first, last) {
            (Err(flaw), _) | (_, Err(flaw)) => InputKind::Flawed(flaw),
            (Ok(first), Ok(last)) if first > last => InputKind::Flawed(Flaw::Backward),
            (Ok(first), Ok(last)) => InputKind::Numbers(first, last),
        };
    }
    let has_dots = word.contains("..") || word.contains('…');
    match word.chars().next() {
        Some('0'..='9') if has_dots => InputKind::Flawed(Flaw::OpenEnded),
        _ if has_dots => InputKind::Dots,
        _ => InputKind::Word,
    }
}

/// Digits with optional `_` groups, and optionally a point and zeros.
fn read(word: &str) -> Option<Result<u64, Flaw>> {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let all_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_group = |group: &str| !group.is_empty() && all_digits(group);
    let grouped = whole.split('_').all(is_group);
    if !all_digits(fraction) || !(grouped || whole.is_empty() && !fraction.is_empty()) {
        return None;
    }
    let digits = whole.bytes().filter(u8::is_ascii_digit);
    let value = digits.fold(0_u64, |value, digit| {
        // It stops growing once it is too large, so it cannot overflow.
        value.min(MAX_POSITION) * 10 + u64::from(digit - b'0')
    });
    Some(if unsigned.len() < word.len() {
        Err(Flaw::Negative)
    } else if fraction.bytes().any(|digit| digit != b'0') {
        Err(Flaw::NotWhole)
    } else if value > MAX_POSITION {
        Err(Flaw::TooLarge)
    } else {
        Ok(value)
    })
}
