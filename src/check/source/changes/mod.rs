//! The small changes that may mend a solution. They are made on tokens, so one list serves every language.
//!
//! Most of them make nonsense, and some do not compile. That does no harm, as each is only tried.

mod conditions;
mod idioms;
mod operators;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod values;
mod variables;

use std::collections::HashSet;
use std::ops::Range;

use super::draft::Draft;
use super::repairs::{Role, Roles};
use tokens::Tokens;

/// Gives the edits that it can make at one token.
type Rule = fn(&Tokens, usize) -> Vec<Edit>;

/// From the plainest to the least plain, which is the order in which they are tried.
const RULES: [(Rule, Slip); 23] = [
    (operators::neighbour, Slip::OfThought),
    (values::next_number, Slip::OfThought),
    (values::one_more_or_less, Slip::OfThought),
    (statements::go_on_looping, Slip::OfThought),
    (operators::opposite, Slip::OfThought),
    (idioms::look_alike, Slip::OfThePen),
    (idioms::own_row_for_each, Slip::OfThePen),
    (idioms::unchained, Slip::OfThePen),
    (statements::keep_earlier_result, Slip::OfThought),
    (statements::return_the_result, Slip::OfThought),
    (statements::other_indent, Slip::OfThePen),
    (values::room_for_every_jump, Slip::OfThought),
    (values::longer_list, Slip::OfThought),
    (values::position_for_index, Slip::OfThePen),
    (values::position_in_a_comparison, Slip::OfThePen),
    (statements::loop_backwards, Slip::OfThought),
    (conditions::negated, Slip::OfThought),
    (conditions::other_parts, Slip::OfThought),
    (values::other_variable, Slip::OfThePen),
    (conditions::with_a_guard, Slip::OfThought),
    (values::swapped_pair, Slip::OfThePen),
    (values::swapped_subtraction, Slip::OfThePen),
    (statements::left_out, Slip::OfThought),
];

/// What kind of slip a change would mend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    OfThought,
    /// Such as one variable for another. None of the judge's guesses is about these.
    OfThePen,
}

/// New text for a part of one line.
struct Edit {
    span: Range<usize>,
    text: String,
}

#[derive(Clone)]
pub struct Change {
    /// Where it is in the draft's text, and what goes there.
    pub(super) span: Range<usize>,
    pub(super) text: String,
    /// Counted from 1.
    pub line: usize,
    /// That whole line of the user's file.
    pub before: String,
    pub after: String,
    pub slip: Slip,
}

impl Draft {
    /// The plainest, in that order. Tests, earlier versions and prints are left alone.
    pub fn small_changes(&self, most: usize) -> Vec<Change> {
        let outline = self.outline();
        let roles = Roles::of(&outline, self.wanted.as_deref());
        let prints = self
            .without_prints()
            .map_or(Vec::new(), |quieted| quieted.lines);
        let may_change = |line: usize| {
            !prints.contains(&line)
                && roles
                    .of_line(line)
                    .is_some_and(|part| part.role == Role::Solution)
        };

        let tokens = Tokens::of(self.code());
        let mut changes = Vec::new();
        let mut results = HashSet::new();
        for (rule, slip) in RULES {
            // Nothing that can be changed comes first, and the rules look two tokens back.
            for index in tokens.code.all().skip(2) {
                let line = tokens.code.tokens[index].line;
                if !may_change(line) || tokens.is_in_a_declaration(index) {
                    continue;
                }
                for edit in rule(&tokens, index) {
                    if let Some(change) = self.change(edit, slip)
                        && change.after != change.before
                        && results.insert((change.line, change.after.clone()))
                    {
                        changes.push(change);
                    }
                    if changes.len() == most {
                        return changes;
                    }
                }
            }
        }
        changes
    }

    pub fn changed(&self, change: &Change) -> Self {
        let mut changed = self.clone();
        changed
            .text
            .replace_range(change.span.clone(), &change.text);
        changed
    }

    /// `None` if the edit is not within a line, or if repairs have left no sign of where it is in the user's.
    fn change(&self, Edit { span, text }: Edit, slip: Slip) -> Option<Change> {
        let old = &self.text[span.clone()];
        if old.contains('\n') {
            return None;
        }
        let line = self.text[..span.start].matches('\n').count() + 1;
        let left = self.text[..span.start].rsplit('\n').next()?;
        let right = self.text[span.end..].split('\n').next()?;

        // A repair may have changed one end of the line, such as its indent. So it is found from either end.
        let before = self.line(line)?;
        let (own_left, own_right) = match before.strip_suffix(&format!("{old}{right}")) {
            Some(own_left) => (own_left, right),
            None => (left, before.strip_prefix(&format!("{left}{old}"))?),
        };
        // As with the `range` of Python 2's `xrange`.
        let is_inside_a_word =
            own_left.ends_with(char::is_alphanumeric) && !left.ends_with(char::is_alphanumeric);
        if is_inside_a_word {
            return None;
        }
        let after = format!("{own_left}{text}{own_right}");
        Some(Change {
            span,
            text,
            line,
            before: before.to_owned(),
            after,
            slip,
        })
    }
}
