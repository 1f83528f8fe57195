//! Makes a file, as it sits in a practice repository, fit its driver.
//!
//! The copy loses what would not build or run alone (package lines, its own
//! `main` and tests, earlier versions) and gains what LeetCode supplies. Every
//! line keeps its number, so errors point into the original.

mod cpp;
mod go;
mod items;
mod java;
mod rust;
mod script;
mod source;

pub use cpp::adapt as cpp;
pub use go::adapt as go;
pub use java::adapt as java;
pub use rust::adapt as rust;
pub use script::adapt as script;

pub struct Adapted {
    pub source: String,
    /// The function's name as the driver wants it, if it wants it.
    pub entry: String,
    /// Which function is called, if there was a choice.
    pub choice: Option<String>,
}

/// For a driver that finds the function by itself.
pub fn as_it_is(text: &str) -> Option<Adapted> {
    Some(Adapted { source: text.to_owned(), entry: String::new(), choice: None })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use walkdir::WalkDir;

    use crate::check::languages::Language;

    #[test]
    fn cut_and_garbled_files_cause_no_panic() {
        let mut adapted = 0;
        for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/accepted")) {
            let path = entry.unwrap().into_path();
            let Some(language) = Language::of(&path) else { continue };
            let text = fs::read_to_string(path).unwrap();
            for (nth, at) in (0..text.len()).step_by(23).enumerate() {
                let noise = ["蛙", "/*蛙*/", "\"蛙", "}", "{", "(", "//蛙\n"][nth % 7];
                for garbled in [text[..at].to_owned(), [&text[..at], noise, &text[at..]].concat()] {
                    adapted += usize::from((language.adapt)(&garbled).is_some());
                }
            }
        }
        assert!(adapted > 500);
    }
}
