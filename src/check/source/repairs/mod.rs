//! The repairs. Most are made [`for_trouble`] that a try has shown, and a few are [`sure`] to be needed.

mod paste;
mod placement;
mod python_2;
mod python_fragment;
mod roles;
mod unneeded;

use std::ops::RangeInclusive;

pub use roles::{Role, Roles};

use super::code::{Edits, Syntax};
use super::draft::Draft;
use super::errors::{Stage, Trouble, line_numbers};
use super::outline::Outline;
use super::repair::{Repair, RepairKind};
use crate::check::languages::PYTHON;

/// Changes to a draft, and what the user is to be told of them.
#[derive(Default)]
pub struct Mending {
    pub edits: Edits,
    pub repairs: Vec<Repair>,
}

/// For what would surely fail, such as a package line below the site's imports. Trying would only cost time.
pub fn sure(draft: &Draft) -> Option<Mending> {
    let outline = draft.outline();
    let wanted = draft.wanted.as_deref();
    let mut mending = Mending::default();
    match draft.language.syntax {
        Syntax::Go => placement::package_line(&outline, &mut mending),
        Syntax::Java => {
            placement::package_line(&outline, &mut mending);
            placement::private_method(&outline, wanted, &mut mending);
            placement::missing_class(&outline, wanted, &mut mending);
        }
        Syntax::Rust => placement::parent_module(&outline, &mut mending),
        Syntax::Cpp | Syntax::Python | Syntax::Script => {}
    }
    mending.if_any()
}

/// What a paste brought along comes first, as it hides the file's parts.
pub fn for_trouble(draft: &Draft, trouble: &Trouble) -> Option<Mending> {
    let outline = draft.outline();
    if trouble.stage == Stage::Calling {
        return for_the_call(draft, &outline);
    }
    paste::markdown_fence(&outline.code)
        .or_else(|| paste::margin_numbers(&draft.text))
        .or_else(|| paste::odd_spaces(&outline.code, trouble))
        .or_else(|| python_fragment::indented(&outline.code, trouble))
        .or_else(|| for_python_2(draft, &trouble.text))
        .or_else(|| unneeded::leave_out(draft, &outline, trouble))
}

/// `error` may come from a call too, as a name is looked up only when its line is reached.
pub fn for_python_2(draft: &Draft, error: &str) -> Option<Mending> {
    let line = *line_numbers(error, &PYTHON.source_name()).first()?;
    python_2::convert(&draft.outline().code, error, line)
}

/// For a file that loads, and whose function is out of reach.
fn for_the_call(draft: &Draft, outline: &Outline) -> Option<Mending> {
    let wanted = draft.wanted.as_deref();
    match draft.language.syntax {
        Syntax::Cpp => {
            let mut mending = Mending::default();
            placement::private_member(outline, wanted, &mut mending);
            mending.if_any()
        }
        Syntax::Python => python_fragment::missing_class(outline, wanted),
        _ => None,
    }
}

impl Mending {
    /// Tells of a repair without which LeetCode would surely refuse the file.
    fn tell_as_refused(&mut self, kind: RepairKind, lines: RangeInclusive<usize>, subject: &str) {
        self.repairs.push(Repair {
            site_would_refuse: true,
            ..Repair::new(kind, lines, subject)
        });
    }

    fn if_any(self) -> Option<Self> {
        (!self.repairs.is_empty()).then_some(self)
    }
}
