//! Tells an error that comes from something that is not here apart from one that is the solution's own.

use crate::check::source::draft::Draft;
use crate::check::source::language::Language;
use crate::check::source::pattern;
use crate::check::source::repair::RepairKind;

/// An import that could not have given the solution anything.
const ONLY_FOR_TESTS: &str =
    r"(?i)junit|testng|assertj|hamcrest|g(?:test|mock)|catch|doctest|\bSolution\b";

/// What a file needs, and does not have.
pub enum Lack {
    Package(String),
    /// The text of an import that had to be left out.
    Import(String),
}

impl Draft {
    /// What this draft would need in order not to fail with `error`, if that is known.
    pub fn lack_behind(&self, error: &str) -> Option<Lack> {
        let language = self.language;
        if let Some(missing_package) = language.missing_package
            && let Some(package) = captured(missing_package, error).first()
        {
            return Some(Lack::Package((*package).to_owned()));
        }
        if !pattern(language.unknown_name).is_match(error) {
            return None;
        }

        let undefined = undefined_names(language, error);
        let only_for_tests = pattern(ONLY_FOR_TESTS);
        let open_import = language.open_import.map(pattern);
        let may_supply = |import: &str| {
            let mut words = import.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            let is_open = open_import
                .as_ref()
                .is_some_and(|open| open.is_match(import));
            words.any(|word| undefined.contains(&word))
                || (is_open && !only_for_tests.is_match(import))
        };
        let left_out = self
            .repairs
            .iter()
            .filter(|repair| repair.kind == RepairKind::UnneededImport);
        let import = left_out
            .map(|repair| &repair.subject)
            .find(|import| may_supply(import))?;
        Some(Lack::Import(import.clone()))
    }
}

/// The names that `error` says are not defined.
pub fn undefined_names<'a>(language: &Language, error: &'a str) -> Vec<&'a str> {
    captured(language.unknown_name, error)
}

/// Every group of every match.
fn captured<'a>(wanted: &str, text: &'a str) -> Vec<&'a str> {
    let mut groups = Vec::new();
    for found in pattern(wanted).captures_iter(text) {
        groups.extend(found.iter().skip(1).flatten().map(|group| group.as_str()));
    }
    groups
}
