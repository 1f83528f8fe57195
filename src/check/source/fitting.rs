//! What a language is given, and gives back, as it adds the site's imports and our call to a file.

use super::entry::Choice;
use super::options::BuildOptions;
use super::outline::{CodeItem, ItemKind, Outline};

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

/// The function of a batch. Its name is one that every driver offers.
pub const BATCH_FUNCTION: &str = "canCross_frog_jump";

/// Many variants of one solution are to become one file. Its [`BATCH_FUNCTION`] takes the number of
/// a variant in the place of the first stone, which is always 0.
pub struct BatchJob<'a> {
    /// Of the solution with no change.
    pub outline: &'a Outline<'a>,
    pub variants: &'a [String],
    /// The function of each variant, and its class if it has one.
    pub function: &'a str,
    pub class: Option<&'a str>,
}

/// The file of a batch, in parts, so that an error's line tells which variant it is in.
pub struct BatchText {
    pub opening: String,
    pub variants: Vec<String>,
    pub closing: String,
}

impl<'a> BatchJob<'a> {
    /// The text above the first item that is of none of these kinds.
    pub fn text_above_all_but(&self, kinds: &[ItemKind]) -> &'a str {
        let code = &self.outline.code;
        let first = self
            .outline
            .top_level()
            .find(|item| !kinds.contains(&item.kind));
        &code.text[..first.map_or(0, |item| code.tokens[item.tokens.start].start)]
    }
}
