//! A source file beside a copy with no comments or strings, in which patterns can be trusted.
//!
//! The languages use it to make a file, as it sits in a practice repository, fit their driver.
//! Every line keeps its number, so errors point into the original. All of it is linear in the file.

pub mod items;

use std::ops::Range;

use regex_lite::Regex;

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

/// How a language writes what is not code.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Its strings. Where this matches with a group, only the group is the string.
    pub strings: &'static str,
    pub comments_nest: bool,
}

/// `text` and `code` always have the same length, so that offsets hold in both.
pub struct Source {
    pub text: String,
    /// All ASCII. Each byte of any other letter is an `x`, so take names from the text.
    pub code: String,
    line_starts: Vec<usize>,
    insertions: Vec<(usize, String)>,
}

/// A match in the code.
pub struct Found {
    pub span: Range<usize>,
    /// Its groups, from the text. One that took no part is empty.
    pub groups: Vec<String>,
}

impl Source {
    pub fn new(text: &str, dialect: Dialect) -> Self {
        let mut code: String = text
            .bytes()
            .map(|byte| {
                if byte.is_ascii() {
                    char::from(byte)
                } else {
                    'x'
                }
            })
            .collect();
        let (not_code, comment_marks) = (
            pattern(&format!(r"//[^\n]*|/\*|{}", dialect.strings)),
            pattern(r"/\*|\*/"),
        );
        let mut at = 0;
        while let Some(found) = not_code.captures_at(text, at) {
            let mut hidden = found
                .get(1)
                .or(found.get(0))
                .map_or(at..text.len(), |hidden| hidden.range());
            if &text[hidden.clone()] == "/*" {
                let (rest, mut depth) = (&text[hidden.end..], 1);
                let mut marks = comment_marks
                    .find_iter(rest)
                    .map(|mark| (mark.end(), mark.as_str() == "/*"));
                let end = match dialect.comments_nest {
                    true => marks.find(|&(_, opens)| {
                        depth += if opens { 1 } else { -1 };
                        depth == 0
                    }),
                    false => rest.find("*/").map(|start| (start + 2, false)),
                };
                hidden.end += end.map_or(rest.len(), |end| end.0);
            }
            at = hidden.end;
            overwrite(&mut code, hidden, "");
        }
        let line_starts = [0]
            .into_iter()
            .chain(text.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        Self {
            text: text.to_owned(),
            code,
            line_starts,
            insertions: Vec::new(),
        }
    }

    pub fn find(&self, wanted: &str) -> Vec<Found> {
        let found = |captures: regex_lite::Captures| Found {
            span: captures.get(0).map_or(0..0, |whole| whole.range()),
            groups: captures
                .iter()
                .map(|group| {
                    group
                        .map_or("", |group| self.text_at(group.range()))
                        .to_owned()
                })
                .collect(),
        };
        pattern(wanted)
            .captures_iter(&self.code)
            .map(found)
            .collect()
    }

    pub fn text_at(&self, span: Range<usize>) -> &str {
        &self.text[self.whole_characters(span)]
    }

    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// The names and keywords of the code in `span`, each with its offset.
    pub fn words(&self, span: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let mut at = span.start;
        self.code[span]
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .filter_map(move |word| {
                let start = at;
                at += word.len() + 1;
                (!word.is_empty()).then(|| (start, self.text_at(start..start + word.len())))
            })
    }

    /// Takes matches out of the code only, leaving `stand_in` at the end of each.
    pub fn hide(&mut self, unwanted: &str, stand_in: &str) {
        for found in self.find(unwanted) {
            overwrite(&mut self.code, found.span, stand_in);
        }
    }

    /// Takes the lines out of the code only whose numbers are not `wanted`.
    pub fn keep_lines(&mut self, wanted: impl Fn(usize) -> bool) {
        let line = |(text, number): (&str, usize)| {
            if wanted(number) {
                text.to_owned()
            } else {
                " ".repeat(text.len())
            }
        };
        self.code = self
            .code
            .split('\n')
            .zip(1..)
            .map(line)
            .collect::<Vec<_>>()
            .join("\n");
    }

    pub fn remove(&mut self, span: Range<usize>) {
        let span = self.whole_characters(span);
        overwrite(&mut self.text, span.clone(), "");
        overwrite(&mut self.code, span, "");
    }

    pub fn remove_all(&mut self, unwanted: &str) {
        self.find(unwanted)
            .into_iter()
            .for_each(|found| self.remove(found.span));
    }

    /// Takes effect in `finish`, so offsets stay valid until then.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.insertions
            .push((self.text.floor_char_boundary(at), text.into()));
    }

    pub fn append(&mut self, text: &str) {
        self.insert(self.text.len(), format!("\n{text}\n"));
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn finish(mut self) -> String {
        self.insertions.sort_by_key(|insertion| insertion.0);
        let (mut finished, mut done) = (String::new(), 0);
        for (at, text) in &self.insertions {
            finished.extend([&self.text[std::mem::replace(&mut done, *at)..*at], text]);
        }
        finished + &self.text[done..]
    }

    /// A match in the code can end inside a character of the text.
    fn whole_characters(&self, span: Range<usize>) -> Range<usize> {
        self.text.floor_char_boundary(span.start)..self.text.ceil_char_boundary(span.end)
    }
}

/// Fills `span` with blanks and then `end`, keeping its line breaks.
fn overwrite(text: &mut String, span: Range<usize>, end: &str) {
    let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
    let blanks: String = text[span.clone()]
        .bytes()
        .take(span.len() - end.len())
        .map(blank)
        .collect();
    text.replace_range(span, &(blanks + end));
}
