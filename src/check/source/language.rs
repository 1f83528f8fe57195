//! What is known of a language, apart from any toolchain. Each folder of `languages/` fills one in.

use super::code::{Code, Syntax};
use super::fitting::{BatchJob, BatchText, FitJob, SourceFile, Version};
use super::options::BuildOptions;
use super::trouble::Trouble;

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
    /// `None` for a script, whose driver supplies the site's names and finds the function.
    pub(crate) fit: Option<fn(&FitJob) -> Vec<SourceFile>>,
    /// Makes one file of many variants. `None` if no mend is looked for.
    pub(crate) batch: Option<fn(&BatchJob) -> BatchText>,
    /// Another way to build a file that failed, if one might help.
    pub(crate) other_options: fn(&Code, BuildOptions, &Trouble) -> Option<BuildOptions>,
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
///
/// These must be listed, as such a toolchain refuses a new name or form in the same words as a slip.
pub struct NewFeature {
    /// `None` if it depends on more than the version.
    pub since: Option<Version>,
    /// Patterns for what such a toolchain says: its error, and on a last line the source that it points at.
    pub(crate) signs: &'static [&'static str],
}

impl Language {
    /// What our copy of the user's file is called.
    pub fn source_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }
}
