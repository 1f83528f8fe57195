//! The repairs. Most are made [`for_trouble`] that a try has shown, and a few are [`sure`] to be needed.

mod paste;
mod placement;
mod python_2;
mod python_fragment;
mod roles;
mod unneeded;

use std::ops::RangeInclusive;

pub use python_2::hints_at_python_2;
pub use roles::{Role, Roles};

use super::code::{Edits, Syntax};
use super::errors::line_numbers;
use super::language::Language;
use super::outline::Outline;
use super::repair::{Repair, RepairKind};
use super::trouble::{Stage, Trouble};

/// The draft that is to be repaired.
pub struct RepairJob<'a> {
    pub language: &'a Language,
    pub outline: Outline<'a>,
    /// The function that the user has asked for.
    pub wanted: Option<&'a str>,
    pub as_written: &'a str,
    pub earlier_repairs: &'a [Repair],
}

/// Changes to a draft, and what the user is to be told of them.
#[derive(Default)]
pub struct Patch {
    pub edits: Edits,
    pub repairs: Vec<Repair>,
}

/// For what would surely fail, such as a package line below the site's imports. Trying would only cost time.
pub fn sure(job: &RepairJob) -> Option<Patch> {
    let (outline, wanted) = (&job.outline, job.wanted);
    let mut patch = Patch::default();
    match job.language.syntax {
        Syntax::Go => placement::package_line(outline, &mut patch),
        Syntax::Java => {
            placement::package_line(outline, &mut patch);
            placement::private_method(outline, wanted, &mut patch);
            placement::missing_class(outline, wanted, &mut patch);
        }
        Syntax::Rust => placement::parent_module(outline, &mut patch),
        Syntax::Cpp | Syntax::Python | Syntax::Script => {}
    }
    patch.if_any()
}

/// What a paste brought along comes first, as it hides the file's parts.
pub fn for_trouble(job: &RepairJob, trouble: &Trouble) -> Option<Patch> {
    let code = &job.outline.code;
    if trouble.stage == Stage::Calling {
        return for_the_call(job);
    }
    paste::markdown_fence(code)
        .or_else(|| paste::margin_numbers(code.text))
        .or_else(|| paste::odd_spaces(code, trouble))
        .or_else(|| python_fragment::indented(code, trouble))
        .or_else(|| for_python_2(job, &trouble.text))
        .or_else(|| unneeded::leave_out(job, trouble))
}

/// `error` may come from a call too, as a name is looked up only when its line is reached.
pub fn for_python_2(job: &RepairJob, error: &str) -> Option<Patch> {
    if job.language.syntax != Syntax::Python {
        return None;
    }
    let line = *line_numbers(error, &job.language.source_name()).first()?;
    python_2::convert(&job.outline.code, error, line)
}

/// For a file that loads, and whose function is out of reach.
fn for_the_call(job: &RepairJob) -> Option<Patch> {
    let (outline, wanted) = (&job.outline, job.wanted);
    match job.language.syntax {
        Syntax::Cpp => {
            let mut patch = Patch::default();
            placement::private_member(outline, wanted, &mut patch);
            patch.if_any()
        }
        Syntax::Python => python_fragment::missing_class(outline, wanted),
        _ => None,
    }
}

impl Patch {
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
