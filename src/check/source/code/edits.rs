//! Changes to a text that keep the number of every line, so that errors still point into the user's file.

use std::ops::Range;

/// They are collected first and made all at once, so every offset is one of the text as it was.
#[derive(Default)]
pub struct Edits {
    replacements: Vec<(Range<usize>, String)>,
}

impl Edits {
    /// The line breaks of `span` are kept, after `text`.
    pub fn replace(&mut self, span: Range<usize>, text: &str) {
        self.replacements.push((span, text.to_owned()));
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    pub fn remove(&mut self, span: Range<usize>) {
        self.replace(span, "");
    }

    pub fn apply_to(mut self, original: &str) -> String {
        self.replacements
            .sort_by_key(|(span, _)| (span.start, span.end));
        let mut edited = String::new();
        let mut done = 0;
        for (span, text) in self.replacements {
            // Where two overlap, the first has taken their common part away.
            let start = span.start.max(done);
            let end = span.end.max(done);
            edited.push_str(&original[done..start]);
            edited.push_str(&text);
            edited.extend(original[start..end].matches('\n'));
            done = end;
        }
        edited + &original[done..]
    }
}
