//! A file as a list of tokens, with no comments, and with each bracket paired.
//!
//! This is far less than a parser. It is enough to find where a class or a function starts and
//! ends, and a brace or a keyword inside a string or a comment cannot mislead it.

mod branches;
mod edits;
mod lexer;
mod literals;

use std::ops::Range;

pub use edits::Edits;
pub use lexer::is_odd_space;

#[rustfmt::skip]
const LONG_OPERATORS: [&str; 20] = [
    "===", "!==", "&&", "||", "??", "?.", "++", "--", "**", "<<",
    "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "||=", "&&=",
];

/// How a language writes its comments, strings and statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Cpp,
    Go,
    Java,
    Python,
    Rust,
    /// JavaScript and TypeScript.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, a keyword or a number.
    Word,
    /// A string, a character or a regular expression.
    Literal,
    /// A whole line for the C++ preprocessor, such as `#include <set>`.
    Directive,
    Symbol,
}

pub struct CodeToken<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Its offset in the file, in bytes.
    pub start: usize,
    pub line: usize,
    /// How far it is indented, if it is the first on its line.
    pub indent: Option<usize>,
    /// For an opening bracket, the index of the token that closes it. For any other, its own index.
    pub closer: usize,
}

pub struct Code<'a> {
    pub text: &'a str,
    pub syntax: Syntax,
    pub tokens: Vec<CodeToken<'a>>,
    /// False if some bracket has no partner. Nothing can then be said for sure about the file's parts.
    pub is_balanced: bool,
}

impl<'a> Code<'a> {
    pub fn read(text: &'a str, syntax: Syntax) -> Self {
        let mut tokens = lexer::tokens(text, syntax);
        if syntax == Syntax::Cpp {
            branches::drop_dead_branches(&mut tokens);
        }
        let is_balanced = pair_brackets(&mut tokens);
        Self {
            text,
            syntax,
            tokens,
            is_balanced,
        }
    }

    /// With each operator, such as `&&` or `+=`, as one token. `>>` stays two, as it may close two types.
    pub fn with_whole_operators(mut self) -> Self {
        let mut tokens: Vec<CodeToken> = Vec::new();
        for token in self.tokens {
            if let Some(last) = tokens.last_mut() {
                let joined = &self.text[last.start..token.span().end];
                if LONG_OPERATORS.contains(&joined) {
                    last.text = joined;
                    continue;
                }
            }
            tokens.push(token);
        }
        pair_brackets(&mut tokens);
        self.tokens = tokens;
        self
    }

    /// The text of the token at `index`, or nothing if there is none.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token before the one at `index`, or nothing.
    pub fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |before| self.at(before))
    }

    /// The text of the token after the one at `index`, passing over the inside of a bracket.
    pub fn after(&self, index: usize) -> &'a str {
        self.at(self.tokens[index].closer + 1)
    }

    pub fn is_word(&self, index: usize) -> bool {
        self.tokens
            .get(index)
            .is_some_and(|token| token.kind == TokenKind::Word)
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The tokens between the bracket at `opener` and its partner.
    pub fn inside(&self, opener: usize) -> Range<usize> {
        opener + 1..self.tokens[opener].closer.max(opener + 1)
    }

    /// The tokens of `range` that are in no bracket. An opening bracket stands for all that it holds.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let mut next = range.start;
        std::iter::from_fn(move || {
            let index = Some(next).filter(|&index| index < range.end)?;
            next = self.tokens[index].closer + 1;
            Some(index)
        })
    }

    /// The names, keywords and numbers among these tokens.
    pub fn words(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> {
        range
            .filter(|&index| self.is_word(index))
            .map(|index| self.at(index))
    }

    /// Where these tokens lie in the file, in bytes.
    pub fn span(&self, range: Range<usize>) -> Range<usize> {
        match self.tokens.get(range).unwrap_or_default() {
            [] => 0..0,
            [only] => only.span(),
            [first, .., last] => first.start..last.span().end,
        }
    }

    /// These tokens as they are written.
    pub fn quote(&self, range: Range<usize>) -> &'a str {
        &self.text[self.span(range)]
    }
}

impl CodeToken<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn last_line(&self) -> usize {
        self.line + self.text.matches('\n').count()
    }
}

/// Returns whether every bracket has a partner. One that is never closed runs to the end.
fn pair_brackets(tokens: &mut [CodeToken]) -> bool {
    let mut open: Vec<usize> = Vec::new();
    let mut has_stray_closer = false;
    for index in 0..tokens.len() {
        tokens[index].closer = index;
        let partner = match tokens[index].text {
            "(" | "[" | "{" => {
                open.push(index);
                continue;
            }
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => continue,
        };
        match open.pop_if(|opener| tokens[*opener].text == partner) {
            Some(opener) => tokens[opener].closer = index,
            None => has_stray_closer = true,
        }
    }
    for &opener in &open {
        tokens[opener].closer = tokens.len() - 1;
    }
    open.is_empty() && !has_stray_closer
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str, syntax: Syntax) -> String {
        let code = Code::read(text, syntax);
        assert!(code.is_balanced, "{text}");
        code.words(code.all()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn comments_and_strings_hide_what_they_hold() {
        for (text, syntax) in [
            ("a # {\n'''{\n''' '\\'{' b", Syntax::Python),
            ("a /* /* { */ '{' R\"x({\")x\" b // {", Syntax::Cpp),
            ("a /* /* { */ { */ r#\"{\"\\\"# '{' \"\n{\" b", Syntax::Rust),
            ("a = /[/{]/ + `{\n` / b", Syntax::Script),
            ("a `\\` '{' b", Syntax::Go),
            ("a \"\"\"\n\"{\"\"\" '\\'' b", Syntax::Java),
        ] {
            assert_eq!(words(text, syntax), "a b");
        }
    }

    #[test]
    fn a_branch_is_dropped_only_if_it_is_surely_dead() {
        let text = "#define B\n#if 0\nx\n#elif defined(B)\na\n#else\nx\n#endif\n\
                    #ifndef ONLINE_JUDGE\n#if 1\nx\n#endif\n#endif\n\
                    #if N > 1\nb\n#else\nc\n#endif";
        assert_eq!(words(text, Syntax::Cpp), "a b c");
    }
}
