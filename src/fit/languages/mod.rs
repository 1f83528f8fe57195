//! The languages that the judge knows, a file each: what LeetCode supplies, the call, and what their errors mean.

pub(super) mod cpp;
mod go;
mod java;
mod python;
mod rust;
mod script;

use std::path::Path;

pub use cpp::CPP;
pub use go::GO;
pub use java::JAVA;
pub use python::PYTHON;
pub use rust::RUST;
pub use script::{JAVASCRIPT, TYPESCRIPT};

use super::draft::Draft;
use super::language::{Fitted, Language, SourceFile, Version};

pub static ALL: [&Language; 7] = [&PYTHON, &JAVASCRIPT, &TYPESCRIPT, &JAVA, &CPP, &RUST, &GO];

/// By the ending of a file's name.
pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    ALL.into_iter()
        .find(|language| language.extensions.contains(&extension.as_str()))
}

/// `.py, .js, …`
pub fn endings() -> String {
    ALL.map(|language| format!(".{}", language.extensions[0]))
        .join(", ")
}

/// For a script, whose driver supplies the site's names and finds the function.
fn untouched(draft: &Draft, _: Version) -> Fitted {
    let file = SourceFile::new(&draft.language.source_name(), &draft.text);
    Fitted {
        files: vec![file],
        choice: None,
        can_be_called: true,
    }
}
