//! Numbers and lists as text.

use std::fmt::Display;
use std::path::Path;

/// `1,000,000`. For amounts only: positions are printed as they are typed.
pub fn grouped(amount: impl Display) -> String {
    let mut digits = amount.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 stone`, `2,000 stones`.
pub fn counted(amount: impl Display, noun: &str) -> String {
    let amount = grouped(amount);
    format!("{amount} {noun}{}", if amount == "1" { "" } else { "s" })
}

/// The first and last of each run of consecutive numbers.
fn runs(sorted: &[u64]) -> impl Iterator<Item = (u64, u64)> {
    sorted
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| (run[0], run[run.len() - 1]))
}

/// The runs as first, last, first, last. Dense rivers have many arrivals in few runs.
pub fn run_ends(sorted: &[u64]) -> Vec<u64> {
    runs(sorted).flat_map(<[u64; 2]>::from).collect()
}

/// The runs as text. A run of `shortest` or more is its two ends around `through`.
pub fn run_items(sorted: &[u64], shortest: u64, through: &str) -> Vec<String> {
    let items = |(first, last)| match last - first + 1 >= shortest {
        true => vec![format!("{first}{through}{last}")],
        false => (first..=last)
            .map(|number: u64| number.to_string())
            .collect(),
    };
    runs(sorted).flat_map(items).collect()
}

/// `1 or 2`, `1 to 40, 42 or 45`. A list too long to read loses its middle.
pub fn listed(sorted: &[u64], conjunction: &str) -> String {
    match &ends(run_items(sorted, 4, " to "), 4, 2)[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        few => few.concat(),
    }
}

/// As [`listed`] with "or", but `None` in place of losing any.
pub fn any_of(sorted: &[u64]) -> Option<String> {
    Some(listed(sorted, "or")).filter(|list| !list.is_empty() && !list.contains('…'))
}

/// `1, 3-9, 12`, or else `23 of 6-78`, for a cell of a table.
pub fn short_list(sorted: &[u64]) -> String {
    match (run_items(sorted, 4, "-"), sorted) {
        (items, [first, .., last]) if items.len() > 4 => {
            format!("{} of {first}-{last}", sorted.len())
        }
        (items, _) => items.join(", "),
    }
}

/// A whole river, in a form that reads back: `0..36,72`.
pub fn ranges(stones: &[u64]) -> String {
    run_items(stones, 8, "..").join(",")
}

/// `0 → 1 → 3`, without the middle of a long route.
pub fn route(positions: &[u64]) -> String {
    ends(positions.iter().map(u64::to_string).collect(), 7, 5).join(" → ")
}

/// Puts `…` in place of all but so many of the first and the last items.
pub fn ends(mut items: Vec<String>, first: usize, last: usize) -> Vec<String> {
    if items.len() > first + last + 1 {
        items.splice(first..items.len() - last, ["…".to_owned()]);
    }
    items
}

/// One line of someone else's text, with nothing that a terminal would obey.
pub fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        '\t' => ' ',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A control character, or one that turns the text after it round, such as a right-to-left override.
pub fn is_unprintable(character: char) -> bool {
    let sets_a_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || sets_a_direction
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_override_is_replaced_and_a_name_in_hebrew_is_not() {
        assert_eq!(
            printable("a\u{202E}yp.\u{2067}\u{1b}"),
            "a\u{FFFD}yp.\u{FFFD}\u{FFFD}"
        );
        assert_eq!(printable("צפרדע.py"), "צפרדע.py");
    }

    #[test]
    fn amounts_are_grouped_in_threes() {
        let texts = [0, 999, 1_000, 20_000, 123_456, 1_000_000].map(grouped);
        assert_eq!(
            texts,
            ["0", "999", "1,000", "20,000", "123,456", "1,000,000"]
        );
    }

    #[test]
    fn choices_use_ranges_and_stay_short() {
        assert_eq!(any_of(&[4]).unwrap(), "4");
        assert_eq!(any_of(&[1, 2, 3]).unwrap(), "1, 2 or 3");
        assert_eq!(any_of(&[1, 2, 3, 4, 9]).unwrap(), "1 to 4 or 9");
        let evens: Vec<u64> = (1..=50).map(|half| half * 2).collect();
        assert_eq!(any_of(&evens), None);
        assert_eq!(listed(&evens, "and"), "2, 4, 6, 8, …, 98 and 100");
        assert_eq!(short_list(&evens), "50 of 2-100");
    }
}
