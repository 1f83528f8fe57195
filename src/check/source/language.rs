//! What is known of a language, apart from any toolchain. Each file of `languages/` fills one in.

use super::code::Syntax;
use super::draft::Draft;
use super::entry::Choice;
use super::pattern;

/// The first two parts, as in 3.11.
pub type Version = (u32, u32);

pub struct Language {
    pub name: &'static str,
    /// The name in JSON.
    pub key: &'static str,
    /// Our copy of the file is `solution.` and the first of these.
    pub extensions: &'static [&'static str],
    /// A solution that is known to be right. If it fails too, the machine is at fault.
    pub listing: &'static str,
    pub greatest_position: u64,
    pub syntax: Syntax,
    /// Adds what the site supplies, and the call. It must not change what the file means.
    pub(crate) fit: fn(&Draft, Version) -> Fitted,
    /// A pattern for an error about a name that is not defined. Its groups hold the name.
    pub(crate) unknown_name: &'static str,
    /// A pattern for an error about a package that is not here. Its groups hold the package.
    pub(crate) missing_package: Option<&'static str>,
    /// A pattern for an import that may bring names that it does not spell out.
    pub(crate) open_import: Option<&'static str>,
    /// A pattern for an import that may work on LeetCode, even if it does not here.
    pub(crate) site_may_have: &'static str,
    /// How the statements that print begin.
    pub(crate) prints: &'static [&'static str],
    /// What can stand in the place of one.
    pub(crate) in_place_of_a_print: &'static str,
    /// From the oldest to the newest.
    pub(crate) new_features: &'static [NewFeature],
}

/// Something that an older toolchain lacks.
pub struct NewFeature {
    /// `None` if it depends on more than the version.
    pub since: Option<Version>,
    /// Patterns for what such a toolchain says: its error, and on a last line the source that it points at.
    pub(crate) signs: &'static [&'static str],
}

/// A file, ready to be built with its driver.
pub struct Fitted {
    pub files: Vec<SourceFile>,
    /// `None` if no function was found, or if the driver is to offer those that it finds.
    pub choice: Option<Choice>,
    /// False if it can be built, for its errors, but has nothing for the driver to call.
    pub can_be_called: bool,
}

pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl Language {
    /// What our copy of the user's file is called.
    pub fn source_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }

    /// The newest feature whose lack would explain `error`, which points at the line `source`.
    pub fn new_feature_behind(&self, error: &str, source: &str) -> Option<&NewFeature> {
        let evidence = format!("{error}\n{source}");
        let explains = |feature: &&NewFeature| {
            feature
                .signs
                .iter()
                .any(|sign| pattern(sign).is_match(&evidence))
        };
        self.new_features.iter().rfind(explains)
    }
}

impl SourceFile {
    pub(crate) fn new(name: &str, text: impl Into<String>) -> Self {
        Self {
            name: name.to_owned(),
            text: text.into(),
        }
    }
}
