//! What a solution must get, as its first line says. `CONTRIBUTING.md` has the format.
//!
//! The judge is given the file without that line, since some files test how a file may start. So
//! each line number here is one less than the first line says.

use serde_json::{Value, json};

#[derive(Default)]
pub struct Wanted {
    /// The name of a verdict, or `not_checked`, `too_new` or `undefined`.
    pub verdict: String,
    /// It is 0 for a failure with no river.
    pub most_stones: usize,
    pub mistake: Option<String>,
    pub error_line: Option<usize>,
    /// As the JSON report has it.
    pub cap: Value,
    /// The kind and the first line of each.
    pub repairs: Vec<(String, usize)>,
    /// Some repairs depend on the toolchain: Clang takes no-break spaces, Node.js keeps an unused
    /// import, and only GNU's library has `pb_ds`.
    pub allows_any_repairs: bool,
    /// Part of the reason that the file is not checked, or else of its only note.
    pub remark: Option<String>,
}

impl Wanted {
    /// `None` if the line is not valid.
    pub fn parse(first_line: &str) -> Option<Self> {
        let (comment_mark, fields) = first_line.trim().split_once(' ')?;
        if !matches!(comment_mark, "#" | "//") || !fields.starts_with("wanted: ") {
            return None;
        }
        let mut wanted = Self::default();
        for field in fields.split("; ") {
            match field.split_once(": ")? {
                ("wanted", verdict) => wanted.verdict = verdict.to_owned(),
                ("most stones", count) => wanted.most_stones = count.parse().ok()?,
                ("mistake", name) => wanted.mistake = Some(name.to_owned()),
                ("line", number) => wanted.error_line = Some(parse_line_number(number)?),
                ("cap", cap) => wanted.cap = parse_cap(cap)?,
                ("repairs", "any") => wanted.allows_any_repairs = true,
                ("repairs", list) => wanted.repairs = parse_repairs(list)?,
                ("remark", words) => wanted.remark = Some(parse_remark(words)?),
                _ => return None,
            }
        }
        Some(wanted)
    }
}

fn parse_line_number(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// Such as `speed 1001`.
fn parse_cap(cap: &str) -> Option<Value> {
    let (measure, size) = cap.split_once(' ')?;
    let wrong_from: u64 = size.parse().ok()?;
    Some(json!({"measure": measure, "right_up_to": wrong_from - 1, "wrong_from": wrong_from}))
}

/// Such as `package_line 2, own_tests 9`.
fn parse_repairs(list: &str) -> Option<Vec<(String, usize)>> {
    let mut repairs = Vec::new();
    for repair in list.split(", ") {
        let (kind, number) = repair.split_once(' ')?;
        repairs.push((kind.to_owned(), parse_line_number(number)?));
    }
    Some(repairs)
}

/// Any words, which may name one line, as `Warning on line 10` does.
fn parse_remark(words: &str) -> Option<String> {
    let Some((_, rest)) = words.split_once(" line ") else {
        return Some(words.to_owned());
    };
    let number = rest.split(' ').next()?;
    Some(words.replace(number, &parse_line_number(number)?.to_string()))
}

#[test]
fn a_first_line_that_is_not_valid_is_refused() {
    for line in [
        "",
        "class Solution:",
        "# accepted",
        "# mistake: greedy",
        "-- wanted: accepted",
        "// wanted: wrong_answer; stones: 3",
        "// wanted: wrong_answer; most stones: few",
        "// wanted: wrong_answer; cap: speed",
        "// wanted: accepted; repairs: own_tests",
    ] {
        assert!(Wanted::parse(line).is_none(), "{line}");
    }
}
