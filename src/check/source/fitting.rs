//! What a language is given, and gives back, as it adds the site's imports and our call to a file.

use super::entry::Choice;
use super::options::BuildOptions;
use super::outline::{CodeItem, Outline};

/// What the file's own `main` is called afterwards.
pub const RENAMED_MAIN: &str = "main_of_the_solution";
/// The function that watches a loop of C++. Its class has this in its name too.
pub const LOOP_WATCH: &str = "frog_jump_walk";

/// The first two parts, as in 3.11.
pub type Version = (u32, u32);

pub struct FitJob<'a> {
    pub outline: &'a Outline<'a>,
    /// The one to call. `None` if there is none, or if the file is built without our call.
    pub function: Option<&'a CodeItem<'a>>,
    pub options: BuildOptions,
    /// The toolchain's.
    pub version: Version,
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

impl SourceFile {
    pub(crate) fn new(name: &str, text: impl Into<String>) -> Self {
        Self {
            name: name.to_owned(),
            text: text.into(),
        }
    }
}
