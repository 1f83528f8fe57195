//! One try at a file: its text, the repairs that have been made to it, and the way in which it is built.

use std::rc::Rc;

use super::code::Syntax;
use super::errors::{Stage, Trouble};
use super::language::{Fitted, Language, Version};
use super::outline::Outline;
use super::pattern;
use super::repair::{Repair, RepairKind};
use super::repairs::{self, Mending};
use crate::check::languages::cpp;
use crate::check::languages::cpp::widening::{self, Widening};

/// Signs of Python 2 that are too weak to act on: the mark of LeetCode's editor plug-in, and the
/// site's template for it together with a fraction where Python 2 would have a whole number.
const PLUG_IN_MARK: &str = r"\blang=python\b";
const OLD_TEMPLATE: &str = "class Solution(object)";
const UNEXPECTED_FRACTION: &str = r"TypeError: .*\bfloat\b";

#[derive(Clone)]
pub struct Draft {
    pub language: &'static Language,
    pub text: String,
    /// The text before any repair.
    as_written: Rc<str>,
    /// The function that the user has asked for.
    pub wanted: Option<String>,
    pub repairs: Vec<Repair>,
    pub options: BuildOptions,
}

/// Choices in building a file that leave its text alone, and so are no repairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BuildOptions {
    /// Without our call, every error must be the file's own.
    pub has_call: bool,
    /// For C++. All the standard headers take seconds, so at first it gets those that it seems to use.
    pub has_all_headers: bool,
    /// For C++. A file with its own includes may have global names that `using namespace std` would clash with.
    pub uses_namespace: bool,
    /// For C++, on a toolchain whose `long` is narrower than the site's.
    pub widening: Widening,
    /// For C++, where a loop may add to the container that it walks.
    pub watches_loops: bool,
    /// For Rust, whose arithmetic wraps on LeetCode.
    pub checks_overflow: bool,
}

const USUAL_OPTIONS: BuildOptions = BuildOptions {
    has_call: true,
    has_all_headers: false,
    uses_namespace: true,
    widening: Widening::Nothing,
    watches_loops: true,
    checks_overflow: true,
};

impl Draft {
    /// The file as it is written, but for what is sure to fail and so needs no trying.
    pub fn new(language: &'static Language, text: &str, wanted: Option<&str>) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let as_written = Self {
            language,
            as_written: Rc::from(&text[..]),
            text,
            wanted: wanted.map(str::to_owned),
            repairs: Vec::new(),
            options: USUAL_OPTIONS,
        };
        as_written.with_sure_repairs()
    }

    /// `version` is the toolchain's.
    pub fn fitted(&self, version: Version) -> Fitted {
        (self.language.fit)(self, version)
    }

    /// What to try next, as this draft did not build or load. `None` if there is nothing left.
    pub fn after(&self, trouble: &Trouble) -> Option<Self> {
        let with_other_options = || {
            Some(Self {
                options: self.other_options(trouble)?,
                ..self.clone()
            })
        };
        let repaired = || Some(self.mended(repairs::for_trouble(self, trouble)?));
        let lacks_a_name = pattern(self.language.unknown_name).is_match(trouble.first_error());
        let is_our_doing = trouble.text.contains(cpp::walks::WATCH);
        if is_our_doing || (lacks_a_name && self.repairs.is_empty()) {
            // The name may be in a header that it has not had yet, and then the file needs no repair.
            with_other_options().or_else(repaired)
        } else {
            repaired().or_else(with_other_options)
        }
    }

    /// What to try next, as a call failed with `error`. Only Python 2 can be repaired so late.
    pub fn after_a_call(&self, error: &str) -> Option<Self> {
        Some(self.mended(repairs::for_python_2(self, error)?))
    }

    /// Whether a file that fails with `error` may do so because it is Python 2.
    pub fn looks_like_python_2(&self, error: &str) -> bool {
        let is_repaired = self
            .repairs
            .iter()
            .any(|repair| repair.kind == RepairKind::Python2);
        let divides_as_it_did =
            self.text.contains(OLD_TEMPLATE) && pattern(UNEXPECTED_FRACTION).is_match(error);
        is_repaired || divides_as_it_did || pattern(PLUG_IN_MARK).is_match(&self.text)
    }

    /// Whether it would not build with all of the `needed` widening, and so may mean something else than on the site.
    pub fn is_narrower_than(&self, needed: Widening) -> bool {
        widening::differ_on(&self.text, self.options.widening, needed)
    }

    /// In C++, as in `new bool[n]`.
    pub fn has_arrays_made_with_new(&self) -> bool {
        pattern(r"\bnew\b[^;(\n]*\[").is_match(&self.text)
    }

    /// As the user wrote it, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.as_written.lines().nth(number.checked_sub(1)?)
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        Outline::read(&self.text, self.language.syntax)
    }

    fn other_options(&self, trouble: &Trouble) -> Option<BuildOptions> {
        if trouble.stage == Stage::BuildingOurCall && self.options.has_call {
            return Some(BuildOptions {
                has_call: false,
                ..self.options
            });
        }
        match self.language.syntax {
            Syntax::Cpp => cpp::other_options(self, trouble),
            _ => None,
        }
    }

    fn with_sure_repairs(self) -> Self {
        match repairs::sure(&self) {
            Some(mending) => self.mended(mending),
            None => self,
        }
    }

    fn mended(&self, mending: Mending) -> Self {
        // An annotation that was left out is no news once its whole test has gone.
        let is_superseded = |old: &Repair| {
            let covers =
                |new: &Repair| new.first_line <= old.first_line && old.last_line < new.last_line;
            old.kind == RepairKind::UnusedCode && mending.repairs.iter().any(covers)
        };
        let mut repairs = self.repairs.clone();
        repairs.retain(|old| !is_superseded(old));
        repairs.extend(mending.repairs);
        let mended = Self {
            text: mending.edits.apply_to(&self.text),
            repairs,
            options: BuildOptions {
                has_call: true,
                has_all_headers: false,
                ..self.options
            },
            ..self.clone()
        };
        // What a paste brought along may have hidden these.
        mended.with_sure_repairs()
    }
}
