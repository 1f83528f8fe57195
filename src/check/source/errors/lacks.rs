//! Tells an error that comes from something that is not here apart from one that is the solution's own.

use crate::check::source::language::{Language, NewFeature};
use crate::check::source::patterns::{captured, pattern};
use crate::check::source::repair::{Repair, RepairKind};

/// An import that could not have given the solution anything.
const ONLY_FOR_TESTS: &str =
    r"(?i)junit|testng|assertj|hamcrest|g(?:test|mock)|catch|doctest|\bSolution\b";

/// Whatever a file may need in order not to fail with some error.
pub struct Lacks<'a> {
    /// The newest one that would explain the error.
    pub new_feature: Option<&'a NewFeature>,
    pub package: Option<&'a str>,
    /// The text of an import that had to be left out.
    pub import: Option<&'a str>,
    /// Those that are not defined.
    pub names: Vec<&'a str>,
}

impl<'a> Lacks<'a> {
    /// `source` is the line that `error` points at, and `repairs` are those that the file has had.
    pub fn behind(
        error: &'a str,
        source: &str,
        language: &Language,
        repairs: &'a [Repair],
    ) -> Self {
        let evidence = format!("{error}\n{source}");
        let is_seen = |sign: &&str| pattern(sign).is_match(&evidence);
        let mut features = language.new_features.iter();
        let packages = language.missing_package.map(|sign| captured(sign, error));

        let names = captured(language.unknown_name, error);
        let lacks_a_name = pattern(language.unknown_name).is_match(error);
        let mut left_out = repairs
            .iter()
            .filter(|repair| repair.kind == RepairKind::UnneededImport)
            .map(|repair| repair.subject.as_str());
        Self {
            new_feature: features.rfind(|feature| feature.signs.iter().any(is_seen)),
            package: packages.unwrap_or_default().first().copied(),
            import: left_out.find(|import| lacks_a_name && may_supply(import, &names, language)),
            names,
        }
    }
}

fn may_supply(import: &str, names: &[&str], language: &Language) -> bool {
    let mut words = import.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let is_open = language
        .open_import
        .is_some_and(|open| pattern(open).is_match(import));
    words.any(|word| names.contains(&word))
        || (is_open && !pattern(ONLY_FOR_TESTS).is_match(import))
}
