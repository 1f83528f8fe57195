//! The repairs. Each is made only to a file that does not build or load without it.

mod paste;
mod python_2;
mod roles;
mod sure;
mod unneeded;

use std::ops::RangeInclusive;

pub use roles::{Role, Roles};

use super::code::{Edits, Syntax};
use super::complaint::Trouble;
use super::draft::Draft;
use super::repair::{Repair, RepairKind};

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
        Syntax::Cpp => sure::private_member(&outline, wanted, &mut mending),
        Syntax::Go => sure::package_line(&outline, &mut mending),
        Syntax::Java => {
            sure::package_line(&outline, &mut mending);
            sure::private_method(&outline, wanted, &mut mending);
            sure::missing_class(&outline, wanted, &mut mending);
        }
        Syntax::Python => python_2::convert(&outline, wanted, &mut mending),
        Syntax::Rust => sure::parent_module(&outline, &mut mending),
        Syntax::Script => {}
    }
    mending.if_any()
}

/// What a paste brought along comes first, as it hides the file's parts.
pub fn for_trouble(draft: &Draft, trouble: &Trouble) -> Option<Mending> {
    let outline = draft.outline();
    paste::markdown_fence(&outline.code)
        .or_else(|| paste::line_numbers(&draft.text))
        .or_else(|| paste::odd_spaces(&outline.code, trouble))
        .or_else(|| unneeded::leave_out(draft, &outline, trouble))
}

impl Mending {
    /// Tells of a repair without which LeetCode would surely refuse the file.
    fn tell(&mut self, kind: RepairKind, lines: RangeInclusive<usize>, subject: &str) {
        self.repairs.push(Repair {
            site_would_refuse: true,
            ..Repair::new(kind, lines, subject)
        });
    }

    fn if_any(self) -> Option<Self> {
        (!self.repairs.is_empty()).then_some(self)
    }
}
