//! A list that has a name can be changed after it is written, as by `stones.push(9)`.

use std::collections::HashSet;

use super::error::{Fault, Reason, quote};
use super::expression::{Use, is_changed_by_a_call, is_wrapped_by, use_of};
use super::token::{InputToken, fold, is_in_a_name, last_name};

#[derive(Default)]
pub(super) struct Names<'a> {
    known: HashSet<&'a str>,
    /// A known name before an `=`. It is changed, unless a whole new list turns out to follow.
    assigned: Option<(&'a str, usize)>,
    /// Where the last list ended. The name of the next one is no further back.
    pub(super) since: usize,
    pub(super) has_stones: bool,
}

impl<'a> Names<'a> {
    /// The name of the list that starts at `start`. It is empty if there is none.
    pub(super) fn of_list(&self, start: usize, text: &'a str) -> &'a str {
        name_at_the_end(&text[self.since..start])
    }

    pub(super) fn bind(&mut self, name: &'a str) {
        // The 1 of `Example 1:` is no name.
        if name.starts_with(|first: char| !first.is_numeric()) {
            self.known.insert(name);
            self.has_stones |= is_stones(name);
            self.assigned.take_if(|(assigned, _)| *assigned == name);
        }
    }

    /// One word may hold several names, as `self.stones.pop` does.
    pub(super) fn saw_word(&mut self, word: InputToken, text: &'a str) -> Result<(), Fault> {
        let mut start = word.start;
        for piece in text[word.span()].split_inclusive(|letter| !is_in_a_name(letter)) {
            let name = piece.trim_end_matches(|letter| !is_in_a_name(letter));
            if self.known.contains(name) {
                self.saw_name(name, start, text)?;
            }
            start += piece.len();
        }
        Ok(())
    }

    fn saw_name(&mut self, name: &'a str, start: usize, text: &'a str) -> Result<(), Fault> {
        let (before, after) = (&text[..start], &text[start + name.len()..]);
        let is_a_value = (before.trim_end().ends_with('=') || is_wrapped_by(before))
            && !after.trim_start().starts_with(['-', '/', '%', '|', '&']);
        match use_of(start..start + name.len(), text) {
            Use::Assigned => {
                self.refuse_assigned()?;
                self.assigned = Some((name, start));
            }
            Use::WorkedOn => return Err(changed((name, start))),
            _ if is_changed_by_a_call(before, after) => return Err(changed((name, start))),
            // After `b = a` or `b = list(a)`, the list is called `b` too.
            Use::Whole if is_a_value => {
                self.bind(self.of_list(start, text));
                self.since = start;
            }
            Use::Whole | Use::Part => {}
        }
        Ok(())
    }

    /// For when it is too late for a list to follow the last `=`.
    pub(super) fn refuse_assigned(&self) -> Result<(), Fault> {
        self.assigned.map(changed).map_or(Ok(()), Err)
    }
}

fn changed((name, start): (&str, usize)) -> Fault {
    Reason::Changed(quote(name)).at(start..start + name.len())
}

/// `stones2` and `myStones` count too.
pub(super) fn is_stones(name: &str) -> bool {
    name.to_lowercase().contains("stones")
}

/// The name that `text` gives to a list that follows it: the `a` of `a = vec!`, `a:` or `a({`.
fn name_at_the_end(text: &str) -> &str {
    let is_filler = |letter: char| letter.is_whitespace() || "*`\"':\\".contains(fold(letter));
    let is_a_value = |value: &str| {
        let value = value.trim_matches(|letter: char| letter.is_whitespace() || letter == '[');
        !value.contains(['\n', '\r', ';', ',']) && !value.ends_with(':')
    };
    let target = match text.rsplit_once(['=', '＝']) {
        Some((target, value)) if is_a_value(value) => target.trim_end_matches(is_filler),
        // Go's `[]int{` has a type where C++'s `a{` has a name.
        _ if text.trim_end_matches(is_in_a_name).ends_with(']') => "",
        _ if text.contains("> ") => text.trim_end_matches('(').trim_end_matches(is_filler),
        _ => text.trim_end_matches(is_filler),
    };
    match (target.rsplit_once(':'), target.rsplit_once('[')) {
        // A type after the name, as in `a: Vec<i32>`, or a size, as in `int a[3]`.
        (Some((name, kind)), _) if is_a_type(kind.trim()) => last_name(name.trim_end()),
        (_, Some((name, _))) if target.ends_with(']') => last_name(name),
        _ => last_name(target),
    }
}

fn is_a_type(text: &str) -> bool {
    let is_one_word = !text.trim_start_matches(is_in_a_name).starts_with(' ');
    text == "list" || is_one_word && text.ends_with([']', '>']) && !text.contains('\n')
}
