//! Code that works on a list. Reading only its numbers would give a verdict on some other river.

use std::ops::Range;

use super::error::{Fault, Reason, quote};
use super::token::{ends_with_any, fold, is_in_a_name, last_name};

/// With `to`, `as` or `into` before it, as in `to_vec` or `toIntArray`, each of these converts.
const CONTAINERS: &str = "array list vec vector slice iter stream series string owned ref type";
/// A river is in order already, so to sort it is to copy it.
const COPIES: &str = "clone cloned copy copied dup iter into collect sort sorted tosorted";
/// Any method that neither converts, copies nor reads is taken to work on its list.
const READS: &str = "len length size count isempty is_empty empty get at first last front back \
    begin end data index indexof contains includes has find position max min sum join equals \
    unwrap enumerate entries foreach every some binary_search lastindexof";
/// The ends of the names of functions that change a list, as `heappush` does.
const CHANGES: &str = "push pop add addall append insert insort remove delete erase clear shift \
    splice fill swap shuffle reverse rotate";
/// How far to look along a line for the other end of something.
pub(super) const REACH: usize = 400;

/// If `text`, which follows a number or a list, starts with an asterisk that multiplies: where its operand starts.
///
/// Markdown's asterisks come in pairs, each with a blank on its outer side only. `before` is the text before.
pub(super) fn after_times(before: &str, text: &str) -> Option<usize> {
    let is_filler = |character| matches!(fold(character), ' ' | '\t' | '(' | ')');
    let is_star = |character| matches!(fold(character), '*' | '\\');
    let stars = text.trim_start_matches(is_filler);
    let rest = stars.trim_start_matches(is_star);
    let operand = rest.trim_start_matches(is_filler);
    if !stars[..stars.len() - rest.len()].contains(['*', '＊'])
        || !operand.starts_with(|first| fold(first).is_ascii_alphanumeric())
    {
        return None;
    }
    let has_blank_before = text[..text.len() - stars.len()].ends_with([' ', '\t']);
    let is_emphasis = match (has_blank_before, rest.starts_with([' ', '\t'])) {
        (true, false) => has_partner(operand.chars()),
        (false, true) => has_partner(before.chars().rev()),
        _ => false,
    };
    (!is_emphasis).then_some(text.len() - operand.len())
}

/// Whether the next asterisk along the line touches what is on this side of it, and no number on the other.
fn has_partner(characters: impl Iterator<Item = char>) -> bool {
    let line = characters.take_while(|&character| character != '\n');
    let mut line = line.map(fold).peekable();
    let inside = std::iter::from_fn(|| line.next_if(|&character| character != '*')).last();
    let has_star = line.peek().is_some();
    let outside = line.find(|&character| character != '*').unwrap_or(' ');
    has_star && inside.is_some_and(|last| !last.is_whitespace()) && !outside.is_ascii_alphanumeric()
}

/// What the code around a list, or around its name, does with it.
#[derive(PartialEq)]
pub(super) enum Use {
    /// As in `f(a)` or `a.clone()`.
    Whole,
    /// As in `a[0]` or `a.size()`.
    Part,
    /// As in `a = …`, which may give the name to a new list.
    Assigned,
    WorkedOn,
}

/// Refuses the list at `span` if it is `[0; 5]`, or if an operator or a method beside it changes it.
pub(super) fn refuse_worked_on(span: Range<usize>, text: &str) -> Result<(), Fault> {
    let list = &text[span.clone()];
    let is_a_pair = list.len() < 48 && list.matches([';', ',']).eq([";"]);
    if is_a_pair && list.starts_with('[') && !list.trim_end_matches([']', ' ']).ends_with(';') {
        return Err(Reason::Repeat(quote(list)).at(span));
    }
    if use_of(span.clone(), text) == Use::WorkedOn {
        return Err(Reason::ListInExpression.at(span));
    }
    Ok(())
}

/// Follows the subscripts and methods of the list, or the name, at `span`.
pub(super) fn use_of(span: Range<usize>, text: &str) -> Use {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let outside = after.strip_prefix(')').filter(|_| is_wrapped_by(before));
    let mut rest = outside.unwrap_or(after);
    let is_a_list = text[..span.end].ends_with([']', '}', ')']);
    let mut is_part = false;
    loop {
        let (member, tail) = member_at(rest).unwrap_or(("", rest));
        let inside = bracketed(tail);
        let is_slice = inside.contains(':') || (inside.contains("..") && !is_a_list);
        let is_unclosed = inside.is_empty();
        match (member, inside) {
            ("", "[:]") | ("slice", "()") => {}
            // Neither a member nor a subscript follows, but perhaps the next river: `[0,1][0..9]`.
            ("", _) if !inside.starts_with('[') || (is_a_list && !is_slice) => break,
            // `a[1:]` is another list, but `for x in a[1:]` only reads this one.
            ("", _) if is_slice && !before.ends_with(" in ") => return Use::WorkedOn,
            // A subscript, or a field. Ruby's `a.pop` only looks like one.
            _ if !tail.starts_with('(') && !ends_in(CHANGES, member) => is_part = true,
            // The rest are calls: `.sort(reverse=True)`, `.toArray()`, `.size()` and `.push(9)`.
            _ if is_unclosed || inside.contains("reverse") => return Use::WorkedOn,
            _ if converts(member) => {}
            _ if is_among(READS, member) => is_part = true,
            _ => return Use::WorkedOn,
        }
        rest = &tail[inside.len()..];
    }
    let is_operand = is_left_operand(&text[..span.end], rest) || is_right_operand(before, rest);
    match assigned_value(rest) {
        _ if is_operand && !is_part => Use::WorkedOn,
        // `int a[3] = {0, 1, 3}` declares a list, and `a[2] = 4` changes one.
        Some(value) if is_part && !value.starts_with('{') => Use::WorkedOn,
        Some(_) => Use::Assigned,
        None if is_part && is_element_changed(before, rest) => Use::WorkedOn,
        None if is_part => Use::Part,
        None => Use::Whole,
    }
}

/// As in `shuffle(a)`, `insort(a, 9)` and `reverse(a.begin(), a.end())`, but not `all.add(a)`.
pub(super) fn is_changed_by_a_call(before: &str, after: &str) -> bool {
    let call = before.trim_end_matches(['$', '&', '@']).strip_suffix('(');
    let function = last_name(call.unwrap_or_default().trim_end_matches('!'));
    let is_only_argument = after.starts_with(')') && !is_among("push add addall append", function);
    let is_argument = is_only_argument || after.starts_with(',') || after.starts_with(".begin");
    is_argument && ends_in(CHANGES, function) || before.ends_with("&mut ")
}

/// `np.array([0,1])` is still the list, and `expect([0,1])` is not.
pub(super) fn is_wrapped_by(before: &str) -> bool {
    let name = before.strip_suffix('(').map(last_name);
    name.is_some_and(|name| name.is_empty() || ends_in(CONTAINERS, name))
}

/// The name of the method or field that `text` starts with, and the text after it.
fn member_at(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(['?', '!']).trim_start();
    let member = text.strip_prefix('.')?;
    let rest = member.trim_start_matches(is_in_a_name);
    Some((&member[..member.len() - rest.len()], rest))
}

/// The start of `text`, from an opening bracket to the one that closes it. It may be empty.
fn bracketed(text: &str) -> &str {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(REACH) {
        match byte {
            b'(' | b'[' => depth += 1,
            _ if depth == 0 => break,
            b')' | b']' if depth == 1 => return &text[..=at],
            b')' | b']' => depth -= 1,
            _ => {}
        }
    }
    ""
}

fn converts(name: &str) -> bool {
    let says_to = ["to", "as", "into", "To"]
        .iter()
        .any(|to| name.starts_with(to));
    says_to && ends_in(CONTAINERS, name) || is_among(COPIES, name)
}

fn ends_in(words: &str, name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    words.split(' ').any(|word| name.ends_with(word))
}

fn is_among(words: &str, name: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(name))
}

/// What follows `=`, `:=` or `+=`. Not `==`, `=>`, or the `=` of a label that is printed.
fn assigned_value(text: &str) -> Option<&str> {
    let sign = text.trim_start_matches([' ', '\t', ':', '+', '-', '*', '/', '%', '&', '|', '^']);
    let value = sign.strip_prefix('=')?.trim_start();
    (!value.starts_with(['=', '>', '}', '%', '"', '\''])).then_some(value)
}

fn is_element_changed(before: &str, after: &str) -> bool {
    let prefixes = ["++", "--", "del ", "del(", "delete ", "unset($", "cin >> "];
    ends_with_any(before, &prefixes) || after.starts_with("++") || after.starts_with("--")
}

fn is_left_operand(before: &str, after: &str) -> bool {
    let next = after.trim_start_matches([' ', '\t']);
    let next_line = next.trim_start_matches(['\\', '\r', '\n', ' ', '\t']);
    let is_sum = match next_line.strip_prefix('+').map(str::trim_start) {
        // `a + " is"` only prints the list.
        Some(operand) if next.starts_with(['+', '\\']) => !operand.starts_with('"'),
        // A line that starts with + is more often a bullet than the rest of a sum.
        operand => operand.is_some_and(|operand| operand.starts_with("list(")),
    };
    is_sum || next.starts_with("<<") || after_times(before, after).is_some()
}

fn is_right_operand(before: &str, after: &str) -> bool {
    let before = before.strip_suffix("vec!").unwrap_or(before);
    let tight = before.trim_end_matches([' ', '\t']);
    let operator = tight.strip_suffix("+=").or(tight.strip_suffix('+'));
    let left = operator.unwrap_or_default().trim_end_matches([' ', '\t']);
    let is_sum = left.ends_with(|last: char| last.is_ascii_alphanumeric() || ")]".contains(last));
    let factor = before.strip_suffix(" * ").or(before.strip_suffix('*'));
    let is_product = factor.is_some_and(|left| left.ends_with(|last: char| last.is_ascii_digit()));
    // `[...a]` is a copy.
    let is_spread = ends_with_any(before, &["[*", "[..."]) && !after.starts_with(']');
    is_sum || is_product || is_spread || ends_with_any(before, &[", ...", ",..."])
}
