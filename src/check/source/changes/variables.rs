//! Which names hold a number, and where each can be used. It goes by how a name is written, not by its type.

use super::tokens::{Tokens, is_among};
use crate::check::source::entry;

const TYPES: &str = "auto bool boolean char const double float int let long short unsigned var";

impl<'a> Tokens<'a> {
    /// A name by itself, which is not a member of something else.
    fn is_variable(&self, index: usize) -> bool {
        self.is_name(index)
            && !is_among(". ?. -> ::", self.code.before(index))
            && !self.is_in_a_type(index)
    }

    fn mentions(&self, name: &'a str) -> impl Iterator<Item = usize> {
        self.code
            .all()
            .filter(move |&token| self.at(token) == name && self.is_variable(token))
    }

    /// Whether a number is read here.
    pub fn reads_a_number(&self, index: usize) -> bool {
        let is_written = is_among("= += -= |= ++ --", self.at(index + 1))
            || is_among("++ --", self.code.before(index));
        self.names_a_number(index) && !is_written
    }

    /// Whether this is a variable that holds a number, away from where it is declared.
    pub fn names_a_number(&self, index: usize) -> bool {
        self.is_variable(index)
            && !self.is_declared_at(index)
            && self.holds_a_number(self.at(index))
    }

    fn holds_a_number(&self, name: &'a str) -> bool {
        let is_used_otherwise = |token: usize| {
            let next = self.at(token + 1);
            let goes_on = self.line(token).contains(&(token + 1));
            let is_collection = is_among("in of", self.code.before(token))
                && !self.line(token).any(|other| self.at(other) == "+");
            let is_flag = next == "=" && is_among("true false True False", self.at(token + 2));
            (goes_on && is_among("( [ . ?. -> ::", next))
                || is_collection
                || is_flag
                || self.is_in_a_type(token.saturating_sub(1))
        };
        self.mentions(name).any(|token| self.is_declared_at(token))
            && !self.mentions(name).any(is_used_otherwise)
    }

    /// Whether the name is declared here or, in Python, given a value.
    pub fn is_declared_at(&self, index: usize) -> bool {
        if self
            .opener(index)
            .is_some_and(|opener| self.opens_parameters(opener))
        {
            return is_among(", ) : =", self.at(index + 1)) && self.code.before(index) != ":";
        }
        if is_among("=> :=", self.at(index + 1)) {
            return true;
        }
        // Back over any others that are declared with it, as in `auto [stone, jump]` or `int a = 0, b`.
        let line = self.line(index);
        let mut first = index;
        while first >= line.start + 2 && self.at(first - 1) == "," && self.is_name(first - 2) {
            first -= 2;
        }
        while first > line.start
            && is_among("& [ (", self.at(first - 1))
            && !self.follows_a_value(first - 1)
        {
            first -= 1;
        }
        if self.is_python() {
            let mut rest = (index..line.end)
                .skip_while(|&token| self.is_name(token) || is_among(", )", self.at(token)));
            let is_assigned = first == line.start
                && rest
                    .next()
                    .is_some_and(|token| is_among("= :", self.at(token)));
            return is_assigned || is_among("for lambda", self.code.before(first));
        }
        let follows_a_type = first > line.start
            && (is_among(TYPES, self.at(first - 1))
                || self.is_name(first - 1)
                || self.is_in_a_type(first - 1));
        let continues_a_list = self.code.before(index) == "," && self.at(index + 1) == "=";
        (follows_a_type && is_among("= , ; : ] of in", self.at(index + 1))) || continues_a_list
    }

    /// The other numbers that can be used at `index`. Those that are named nearest come first.
    pub fn numbers_in_reach(&self, index: usize) -> Vec<&'a str> {
        let mut nearest_first: Vec<usize> = self
            .code
            .all()
            .filter(|&token| self.is_variable(token))
            .collect();
        nearest_first.sort_by_key(|&token| token.abs_diff(index));
        let mut names = Vec::new();
        for token in nearest_first {
            if !names.contains(&self.at(token)) {
                names.push(self.at(token));
            }
        }
        names.retain(|&name| {
            let reaches = |token: usize| self.is_declared_at(token) && self.reaches(token, index);
            name != self.at(index) && self.holds_a_number(name) && self.mentions(name).any(reaches)
        });
        names
    }

    /// Whether what is declared at one token can be used at another.
    fn reaches(&self, declared: usize, used: usize) -> bool {
        let line = self.line(declared);
        if line.contains(&used) {
            // In a comprehension, a name is used before its `for`.
            return self.is_python()
                || (declared..used).any(|token| is_among("; ) =>", self.at(token)));
        }
        if declared > used {
            return false;
        }
        let lines_around = self.lines_around(used);
        let is_in_a_header = self.at(line.start) == "for" || self.is_in_a_declaration(declared);
        if is_in_a_header {
            return lines_around.contains(&line.start);
        }
        let starts_a_scope = |&start: &usize| !self.is_python() || self.at(start) == "def";
        let scope = self.lines_around(declared).into_iter().find(starts_a_scope);
        scope.is_none_or(|scope| lines_around.contains(&scope))
    }

    /// What the solution calls its list of stones.
    pub fn name_of_the_stones(&self) -> Option<&'a str> {
        let function = self
            .code
            .all()
            .find(|&token| entry::may_be_entry(self.at(token), None))?;
        let bracket = self
            .line(function)
            .find(|&token| self.opens_parameters(token))?;
        let stones = self
            .code
            .inside(bracket)
            .find(|&token| self.is_variable(token) && self.is_declared_at(token))?;
        Some(self.at(stones))
    }
}
