//! Regular expressions, all of which are our own.

use regex_lite::Regex;

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

/// Every group of every match.
pub fn captured<'a>(wanted: &str, text: &'a str) -> Vec<&'a str> {
    let mut groups = Vec::new();
    for found in pattern(wanted).captures_iter(text) {
        groups.extend(found.iter().skip(1).flatten().map(|group| group.as_str()));
    }
    groups
}
