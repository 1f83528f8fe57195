//! The items with which a file tests its solution.

use std::collections::{HashMap, HashSet};

use super::{EntryFunction, is_script, own_tokens};
use crate::check::source::entry::{READS_STANDARD_INPUT, may_be_entry};
use crate::check::source::outline::{CodeItem, ItemKind, Outline};
use crate::check::source::patterns::pattern;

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
pub(super) fn find(outline: &Outline, entry: &EntryFunction, is_needed: &[bool]) -> Vec<bool> {
    // Whatever names a test is one too, unless the solution needs it.
    let mut users_by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for index in (0..outline.items.len()).filter(|&index| !is_needed[index]) {
        for word in outline.code.words(own_tokens(outline, index)) {
            users_by_name.entry(word).or_default().push(index);
        }
    }
    let mut is_test = vec![false; outline.items.len()];
    let mut waiting = plain_tests(outline, entry, is_needed);
    while let Some(index) = waiting.pop() {
        is_test[index] = true;
        waiting.extend(
            users_by_name
                .remove(outline.items[index].name)
                .unwrap_or_default(),
        );
    }
    is_test
}

/// The indexes of the items that are tests by their own looks.
fn plain_tests(outline: &Outline, entry: &EntryFunction, is_needed: &[bool]) -> Vec<usize> {
    let test_head = pattern(TEST_HEAD);
    let reads_input = pattern(&format!("{READS_STANDARD_INPUT}|{READS_A_FILE}"));
    let (holders, others): (Vec<usize>, Vec<usize>) =
        (0..outline.items.len()).partition(|&index| entry.is_held_by[index]);
    let owners: HashSet<&str> = holders
        .iter()
        .map(|&index| outline.items[index].name)
        .collect();

    let is_test = |&index: &usize| {
        let item = &outline.items[index];
        let text = outline.code.quote(own_tokens(outline, index));
        let before_body = text.split('{').next().unwrap_or_default();
        if test_head.is_match(before_body) || only_tests(outline, item) {
            return true;
        }
        // Such as `canCross2`, which may call a helper that is named `canCross`.
        if item.kind == ItemKind::Function && may_be_entry(item.name, None) {
            return false;
        }
        let feeds_the_solution =
            calls(outline, index, |name| entry.has_name(name)) || reads_input.is_match(text);
        if is_needed[index] {
            // A script's `stones = input()` only seems needed, as a parameter has that name too.
            return feeds_the_solution && is_script(outline) && item.kind == ItemKind::Statement;
        }
        feeds_the_solution
            || item.name == "main"
            || calls(outline, index, |name| owners.contains(name))
    };
    others.into_iter().filter(is_test).collect()
}

/// Whether the item calls a name that `is_wanted`, other than its own. With a body after it, a name
/// is being defined.
fn calls(outline: &Outline, index: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
    let code = &outline.code;
    let is_call = |&token: &usize| {
        code.at(token + 1) == "("
            && code.after(token + 1) != "{"
            && code.at(token) != outline.items[index].name
    };
    own_tokens(outline, index)
        .filter(is_call)
        .any(|token| is_wanted(code.at(token)))
}

fn only_tests(outline: &Outline, item: &CodeItem) -> bool {
    let code = &outline.code;
    let first_word = match code.at(item.tokens.start) {
        // As in `sys.exit(0)`.
        "sys" | "process" => code.at(item.tokens.start + 2),
        word => word,
    };
    is_script(outline) && item.name.is_empty() && TESTING_WORDS.contains(&first_word)
}
