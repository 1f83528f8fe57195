//! The languages that the judge knows, a folder each. `README.md` says what is in one.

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

use super::hosts::browser::toolchains::InBrowser;
#[cfg(feature = "cli")]
use super::hosts::native::tools::Tools;
use super::source::{Draft, Language, Syntax};

pub static ALL: [&Language; 7] = [&PYTHON, &JAVASCRIPT, &TYPESCRIPT, &JAVA, &CPP, &RUST, &GO];

/// By the ending of a file's name.
pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    ALL.into_iter()
        .find(|language| language.extensions.contains(&extension.as_str()))
}

/// By its name in JSON.
pub fn with_key(key: &str) -> Option<&'static Language> {
    ALL.into_iter().find(|language| language.key == key)
}

/// `.py, .js, …`
pub fn endings() -> String {
    ALL.map(|language| format!(".{}", language.extensions[0]))
        .join(", ")
}

#[cfg(feature = "cli")]
pub(crate) fn tools_for(language: &Language) -> &'static Tools {
    match language.syntax {
        Syntax::Cpp => &cpp::native::TOOLS,
        Syntax::Go => &go::native::TOOLS,
        Syntax::Java => &java::native::TOOLS,
        Syntax::Python => &python::native::TOOLS,
        Syntax::Rust => &rust::native::TOOLS,
        Syntax::Script => &script::native::TOOLS,
    }
}

/// `None` if no browser can run it.
pub(crate) fn in_browser(language: &Language) -> Option<InBrowser> {
    match language.syntax {
        Syntax::Cpp => Some(cpp::browser::runtime()),
        Syntax::Java => Some(java::browser::runtime()),
        Syntax::Python => Some(python::browser::runtime()),
        Syntax::Script => Some(script::browser::runtime(language)),
        Syntax::Go | Syntax::Rust => None,
    }
}

/// For the browser's compiler, if the language has one.
pub(crate) fn options_in_browser(draft: &Draft) -> String {
    match draft.language.syntax {
        Syntax::Cpp => cpp::browser::options_for(draft),
        Syntax::Java => java::browser::options_for(draft),
        _ => String::new(),
    }
}
