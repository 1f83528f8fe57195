//! A solution as the user gave it.

use anyhow::{Result, bail, ensure};

use super::settings::Settings;
use super::source::{Language, entry};

pub const MOST_SOURCE_BYTES: usize = 1 << 20;
/// It follows "it".
pub const TOO_LONG: &str = "is past the limit of 1 MiB for a solution";

pub struct UsersFile<'a> {
    pub language: &'static Language,
    /// What errors are to call it.
    pub name: &'a str,
    pub text: &'a str,
    /// Whether some of its characters were lost, as it is not UTF-8.
    pub is_garbled: bool,
}

/// Refuses a file that no toolchain could check, so that none need be looked for.
pub fn look_over(file: &UsersFile, settings: &Settings) -> Result<()> {
    for river in &settings.rivers {
        ensure!(
            river.last_stone() <= file.language.greatest_position,
            "your river has a stone at {}, which does not fit the 32-bit integers of {}",
            river.last_stone(),
            file.language.name
        );
    }
    let wanted = settings.function.as_deref();
    if !entry::may_have_one(file.text, wanted) {
        bail!(entry::none_found(file.text, wanted));
    }
    Ok(())
}
