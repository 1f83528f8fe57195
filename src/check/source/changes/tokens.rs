//! A solution's tokens, with what the rules ask about their places.

use std::ops::Range;

use super::Edit;
use crate::check::source::code::{Code, Syntax};

/// Of all the languages together, the words that name no variable.
const KEYWORDS: &str = "and as assert async auto await bool boolean break case catch char class const \
    constexpr continue def del do double elif else False false final float for function global if in \
    instanceof int is lambda let long new None nonlocal not null nullptr number of or pass private public \
    return self short static struct switch this throw True true typeof undefined unsigned var void while yield";
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
/// These end one part of a condition, and so do brackets and statements.
const ENDS_OF_A_PART: &str = "&& || and or , ; : ? = |= ||= => return if elif else while for";
const MARKS_IN_A_TYPE: [&str; 9] = [",", "::", ".", "[", "]", "(", ")", "*", "&"];

pub struct Tokens<'a> {
    pub code: Code<'a>,
    /// For each token, the innermost bracket around it.
    openers: Vec<Option<usize>>,
    /// For each token, whether it is one of the `<int>` of `vector<int>`.
    in_type: Vec<bool>,
}

impl<'a> Tokens<'a> {
    pub fn of(code: Code<'a>) -> Self {
        let code = code.with_whole_operators();
        let mut openers = vec![None; code.tokens.len()];
        let mut in_type = vec![false; code.tokens.len()];
        for index in code.all() {
            openers[code.inside(index)].fill(Some(index));
            if let Some(end) = end_of_type_arguments(&code, index) {
                in_type[index..=end].fill(true);
            }
        }
        Self {
            code,
            openers,
            in_type,
        }
    }

    pub fn at(&self, index: usize) -> &'a str {
        self.code.at(index)
    }

    pub fn is_python(&self) -> bool {
        self.code.syntax == Syntax::Python
    }

    /// The first in Python, and the second in any other language.
    pub fn word(&self, python: &'static str, other: &'static str) -> &'static str {
        if self.is_python() { python } else { other }
    }

    pub fn opener(&self, index: usize) -> Option<usize> {
        *self.openers.get(index)?
    }

    pub fn closer(&self, index: usize) -> usize {
        self.code
            .tokens
            .get(index)
            .map_or(index, |token| token.closer)
    }

    pub fn is_name(&self, index: usize) -> bool {
        let text = self.at(index);
        self.code.is_word(index) && !text.starts_with(char::is_numeric) && !is_among(KEYWORDS, text)
    }

    pub fn is_comparison(&self, index: usize) -> bool {
        // Side by side, two of these are a shift.
        let is_shift = self.code.before(index) == ">" || self.at(index + 1) == ">";
        COMPARISONS.contains(&self.at(index)) && !self.in_type[index] && !is_shift
    }

    pub fn is_in_a_type(&self, index: usize) -> bool {
        self.in_type.get(index) == Some(&true)
    }

    /// In a type, or among a function's parameters. Nothing is changed there.
    pub fn is_in_a_declaration(&self, index: usize) -> bool {
        let mut openers = std::iter::successors(Some(index), |&inner| self.opener(inner));
        let is_a_size = self.at(index).starts_with(char::is_numeric);
        (self.in_type[index] && !is_a_size) || openers.any(|opener| self.opens_parameters(opener))
    }

    pub fn opens_parameters(&self, bracket: usize) -> bool {
        if self.at(bracket) != "("
            || is_among("if for while switch catch", self.code.before(bracket))
        {
            return false;
        }
        if self.is_python() {
            return bracket >= 2 && self.at(bracket - 2) == "def";
        }
        let after = self.closer(bracket) + 1;
        let has_result_type =
            self.at(after) == ":" && is_among("boolean number void", self.at(after + 1));
        let has_arrow = self.at(after) == "->"
            && (self.code.syntax == Syntax::Java || self.code.before(bracket) == "]");
        has_result_type || has_arrow || is_among("{ => throws", self.at(after))
    }

    /// Whether the bracket calls or indexes what stands before it.
    pub fn follows_a_value(&self, bracket: usize) -> bool {
        let is_on_the_same_line = self.code.tokens[bracket].indent.is_none();
        is_on_the_same_line
            && (self.is_name(bracket - 1)
                || (self.in_type[bracket - 1] && self.at(bracket) == "(")
                || is_among(") ]", self.at(bracket - 1)))
    }

    /// The tokens of the line that `index` is on.
    pub fn line(&self, index: usize) -> Range<usize> {
        let index = index.min(self.code.tokens.len() - 1);
        let starts_a_line = |&token: &usize| self.code.tokens[token].indent.is_some();
        let start = (0..=index).rev().find(starts_a_line).unwrap_or(0);
        let end = (index + 1..self.code.tokens.len()).find(starts_a_line);
        start..end.unwrap_or(self.code.tokens.len())
    }

    /// The first token of each line that this one is indented under, from the nearest outwards.
    pub fn lines_around(&self, index: usize) -> Vec<usize> {
        let start = self.line(index).start;
        let mut indent = self.code.tokens[start].indent;
        let mut starts = Vec::new();
        for earlier in (0..start).rev() {
            let own = self.code.tokens[earlier].indent;
            if own.is_some() && own < indent {
                starts.push(earlier);
                indent = own;
            }
        }
        starts
    }

    pub fn ends_a_part(&self, index: usize) -> bool {
        is_among(ENDS_OF_A_PART, self.at(index))
    }

    /// The tokens on each side of an operator, within its line and its bracket, as far as one that `is_end`.
    pub fn operands(&self, operator: usize, is_end: impl Fn(usize) -> bool) -> [Range<usize>; 2] {
        let is_beside = |token: usize| self.opener(token) == self.opener(operator);
        let is_outside = |token: usize| {
            self.opener(operator)
                .is_some_and(|opener| !self.code.inside(opener).contains(&token))
        };
        let stops = |&token: &usize| is_outside(token) || (is_beside(token) && is_end(token));
        let line = self.line(operator);
        let start = (line.start..operator)
            .rev()
            .find(stops)
            .map_or(line.start, |stop| stop + 1);
        let end = (operator + 1..line.end).find(stops).unwrap_or(line.end);
        [start..operator, operator + 1..end]
    }

    /// The parts of what is inside a bracket.
    pub fn items(&self, bracket: usize, separator: &str) -> Vec<Range<usize>> {
        let inside = self.code.inside(bracket);
        let mut items = Vec::new();
        let mut start = inside.start;
        for token in self.code.outermost(inside.clone()) {
            if self.at(token) == separator && !self.in_type[token] {
                items.push(start..token);
                start = token + 1;
            }
        }
        items.push(start..inside.end);
        items
    }

    pub fn quote(&self, tokens: Range<usize>) -> &'a str {
        self.code.quote(tokens)
    }

    pub fn replace(&self, tokens: Range<usize>, text: impl Into<String>) -> Edit {
        Edit {
            span: self.code.span(tokens),
            text: text.into(),
        }
    }

    pub fn replace_one(&self, index: usize, text: impl Into<String>) -> Edit {
        self.replace(index..index + 1, text)
    }
}

/// `words` has spaces between them.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

/// For the `<` of `map<int, set<int>>`, its last `>`.
fn end_of_type_arguments(code: &Code, start: usize) -> Option<usize> {
    if code.at(start) != "<" || code.syntax == Syntax::Python {
        return None;
    }
    let mut depth = 0;
    for token in start..code.tokens.len() {
        match code.at(token) {
            "<" => depth += 1,
            ">" if depth == 1 => return Some(token),
            ">" => depth -= 1,
            // Only a bracket that opened inside the type can close there.
            ")" | "]" if !(start..token).any(|opener| code.tokens[opener].closer == token) => {
                return None;
            }
            "|" if code.syntax == Syntax::Script => {}
            mark if code.is_word(token) || MARKS_IN_A_TYPE.contains(&mark) => {}
            _ => return None,
        }
    }
    None
}
