//! The items with which a file tests its solution.

use std::collections::HashMap;

use super::{Entry, is_script, own_tokens};
use crate::fit::entry::READS_STANDARD_INPUT;
use crate::fit::outline::{Item, ItemKind, Outline};
use crate::fit::pattern;

/// What stands before a test's body: `@Test`, `#[test]`, `TEST(Frog, Small)` or `t *testing.T`.
const TEST_HEAD: &str = concat!(
    r"@[\w.]*(?:Test|Before|After|Rule|Benchmark|Setup|Mock|pytest)|#\[\w*test",
    r"|^[A-Z_]*(?:TEST|SCENARIO|BENCHMARK)|\btesting\.|\bTestCase\b",
);
const READS_A_FILE: &str = r"\b(?:open|readFileSync)\(";
/// How a statement of a script starts, if all that it does is test or show something.
const TESTING_WORDS: [&str; 12] = [
    "assert", "console", "describe", "doctest", "exit", "expect", "it", "print", "pytest", "test",
    "unittest", "Deno",
];

/// For each item, whether it is a test.
pub(super) fn find(outline: &Outline, entry: &Entry, is_needed: &[bool]) -> Vec<bool> {
    let items = &outline.items;
    let test_head = pattern(TEST_HEAD);
    let reads_input = pattern(&format!("{READS_STANDARD_INPUT}|{READS_A_FILE}"));
    let is_plainly_a_test = |&index: &usize| {
        let item = &items[index];
        if entry.is_held_by[index] {
            return false;
        }
        // A script's statement such as `stones = input()` may share its name with a parameter.
        let is_own_work =
            is_needed[index] && !(is_script(outline) && item.kind == ItemKind::Statement);
        let text = outline.code.quote(own_tokens(outline, index));
        let first_line_and_marks = text.split_inclusive('{').next().unwrap_or_default();
        let is_marked = item.name == "main" || test_head.is_match(first_line_and_marks);
        let feeds_the_solution =
            calls(outline, index, |name| entry.has_name(name)) || reads_input.is_match(text);
        is_marked || (!is_own_work && feeds_the_solution) || only_tests(outline, item)
    };
    let mut waiting: Vec<usize> = (0..items.len()).filter(is_plainly_a_test).collect();

    // Whatever else makes a `Solution`, or names a test, is one too.
    let mut users_by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    let owners: Vec<&str> = (0..items.len())
        .filter(|&index| entry.is_held_by[index])
        .map(|index| items[index].name)
        .collect();
    for index in (0..items.len()).filter(|&index| !is_needed[index]) {
        if calls(outline, index, |name| owners.contains(&name)) {
            waiting.push(index);
        }
        for word in outline.code.words(own_tokens(outline, index)) {
            users_by_name.entry(word).or_default().push(index);
        }
    }
    let mut is_test = vec![false; items.len()];
    while let Some(index) = waiting.pop() {
        is_test[index] = true;
        waiting.extend(users_by_name.remove(items[index].name).unwrap_or_default());
    }
    is_test
}

/// Whether the item calls a name that `is_wanted`, other than its own.
fn calls(outline: &Outline, index: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
    let code = &outline.code;
    let is_call =
        |&token: &usize| code.at(token + 1) == "(" && code.at(token) != outline.items[index].name;
    own_tokens(outline, index)
        .filter(is_call)
        .any(|token| is_wanted(code.at(token)))
}

fn only_tests(outline: &Outline, item: &Item) -> bool {
    let first_word = outline.code.at(item.tokens.start);
    is_script(outline) && item.name.is_empty() && TESTING_WORDS.contains(&first_word)
}
