//! A source file beside a copy with no comments or strings, in which patterns can be trusted.

use std::ops::Range;

use regex_lite::Regex;

const COMMENTS: &str = r"//[^\n]*|/\*(?s:.*?)\*/";
const STRINGS: &str = r##""""(?s:.*?)"""|\bR"\((?s:.*?)\)"|\br#"(?s:.*?)"#|"(?:\\(?s:.)|[^"\\])*"|`[^`]*`|'(?:\\.[^'\n]*|[^\\'\n])'"##;

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

/// `text` and `code` always have the same length, so that offsets hold in both.
pub struct Source {
    pub text: String,
    pub code: String,
    insertions: Vec<(usize, String)>,
}

/// A match in the code.
pub struct Found {
    pub span: Range<usize>,
    /// Its groups, from the text. One that took no part is empty.
    pub groups: Vec<String>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        Self::with_strings(text, STRINGS)
    }

    /// Where `strings` matches with a group, only the group is the string.
    pub fn with_strings(text: &str, strings: &str) -> Self {
        let mut source = Self { text: text.to_owned(), code: text.to_owned(), insertions: Vec::new() };
        for captures in pattern(&format!("{COMMENTS}|{strings}")).captures_iter(text) {
            let hidden = captures.get(1).or(captures.get(0)).map_or(0..0, |hidden| hidden.range());
            overwrite(&mut source.code, hidden, "");
        }
        source
    }

    pub fn find(&self, wanted: &str) -> Vec<Found> {
        let found = |captures: regex_lite::Captures| Found {
            span: captures.get(0).map_or(0..0, |whole| whole.range()),
            groups: captures
                .iter()
                .map(|group| group.map_or("", |group| &self.text[group.range()]).to_owned())
                .collect(),
        };
        pattern(wanted).captures_iter(&self.code).map(found).collect()
    }

    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// Takes matches out of the code only, leaving `stand_in` at the end of each.
    pub fn hide(&mut self, unwanted: &str, stand_in: &str) {
        for found in self.find(unwanted) {
            overwrite(&mut self.code, found.span, stand_in);
        }
    }

    pub fn remove(&mut self, span: Range<usize>) {
        overwrite(&mut self.text, span.clone(), "");
        overwrite(&mut self.code, span, "");
    }

    pub fn remove_all(&mut self, unwanted: &str) {
        self.find(unwanted).into_iter().for_each(|found| self.remove(found.span));
    }

    /// Takes effect in `finish`, so offsets stay valid until then.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.push((at, text.into()));
    }

    pub fn append(&mut self, text: &str) {
        self.insert(self.text.len(), format!("\n{text}\n"));
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    pub fn finish(mut self) -> String {
        self.insertions.sort_by_key(|insertion| insertion.0);
        for (at, text) in self.insertions.iter().rev() {
            self.text.insert_str(*at, text);
        }
        self.text
    }
}

/// Fills `span` with blanks and then `end`, keeping its line breaks.
fn overwrite(text: &mut String, span: Range<usize>, end: &str) {
    let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
    let blanks: String = text[span.clone()].bytes().take(span.len() - end.len()).map(blank).collect();
    text.replace_range(span, &(blanks + end));
}
