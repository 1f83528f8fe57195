//! Each language's toolchain and driver, a folder each. `README.md` says what a driver must do.

mod cpp;
mod go;
mod java;
mod python;
mod rust;
mod script;

use super::tools::Tools;
use crate::fit::{Language, Syntax};

pub fn tools_for(language: &Language) -> &'static Tools {
    match language.syntax {
        Syntax::Cpp => &cpp::TOOLS,
        Syntax::Go => &go::TOOLS,
        Syntax::Java => &java::TOOLS,
        Syntax::Python => &python::TOOLS,
        Syntax::Rust => &rust::TOOLS,
        Syntax::Script => &script::TOOLS,
    }
}
