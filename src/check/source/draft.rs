//! One try at a file: its text, the repairs that have been made to it, and the way in which it is built.

use std::rc::Rc;

use super::code::{Code, Syntax};
use super::entry;
use super::errors;
use super::fitting::{FitJob, Fitted, SourceFile, Version};
use super::language::Language;
use super::options::{BuildOptions, USUAL_OPTIONS};
use super::outline::Outline;
use super::patterns::pattern;
use super::repair::{Repair, RepairKind};
use super::repairs::{self, Patch, RepairJob};
use super::trouble::{Stage, Trouble};

/// How Rust's checks say that some arithmetic overflows.
const RUST_OVERFLOW: &str = "attempt to .* with overflow";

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
        let Some(fit) = self.language.fit else {
            return Fitted {
                files: vec![SourceFile::new(&self.language.source_name(), &self.text)],
                choice: None,
                can_be_called: true,
            };
        };
        let outline = self.outline();
        let chosen = entry::choose_in(&outline, self.wanted.as_deref());
        let function = chosen.as_ref().map(|chosen| &outline.items[chosen.index]);
        let job = FitJob {
            outline: &outline,
            function: function.filter(|_| self.options.has_call),
            options: self.options,
            version,
        };
        Fitted {
            files: fit(&job),
            can_be_called: job.function.is_some(),
            choice: chosen.map(|chosen| chosen.choice),
        }
    }

    /// What to try next, as this draft did not build or load. `None` if there is nothing left.
    pub fn after(&self, trouble: &Trouble) -> Option<Self> {
        let with_other_options = || {
            Some(Self {
                options: self.other_options(trouble)?,
                ..self.clone()
            })
        };
        let repaired = || Some(self.patched(repairs::for_trouble(&self.repair_job(), trouble)?));
        if trouble.is_in_loop_watch || (trouble.lacks_a_name && self.repairs.is_empty()) {
            // The name may be in a header that it has not had yet, and then the file needs no repair.
            with_other_options().or_else(repaired)
        } else {
            repaired()
                .or_else(with_other_options)
                .or_else(|| self.in_older_edition(trouble))
        }
    }

    /// What to try next, as a call failed with `error`.
    pub fn after_a_call(&self, error: &str) -> Option<Self> {
        if self.options.checks_overflow && pattern(RUST_OVERFLOW).is_match(error) {
            let mut wrapping = self.clone();
            wrapping.options.checks_overflow = false;
            return Some(wrapping);
        }
        Some(self.patched(repairs::for_python_2(&self.repair_job(), error)?))
    }

    /// Whether a file that fails with `error` may do so because it is Python 2.
    pub fn looks_like_python_2(&self, error: &str) -> bool {
        let is_repaired = self
            .repairs
            .iter()
            .any(|repair| repair.kind == RepairKind::Python2);
        is_repaired || repairs::hints_at_python_2(&self.text, error)
    }

    /// The compiler's `error`, after its cause if we can tell more than it does.
    pub fn with_cause(&self, error: String) -> String {
        errors::with_cause(error, &self.code(), &self.language.source_name())
    }

    /// In C++, as in `new bool[n]`.
    pub fn has_arrays_made_with_new(&self) -> bool {
        pattern(r"\bnew\b[^;(\n]*\[").is_match(&self.text)
    }

    /// As the user wrote it, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.as_written.lines().nth(number.checked_sub(1)?)
    }

    pub(crate) fn code(&self) -> Code<'_> {
        Code::read(&self.text, self.language.syntax)
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        Outline::read(&self.text, self.language.syntax)
    }

    fn repair_job(&self) -> RepairJob<'_> {
        RepairJob {
            language: self.language,
            outline: self.outline(),
            wanted: self.wanted.as_deref(),
            as_written: &self.as_written,
            earlier_repairs: &self.repairs,
        }
    }

    fn other_options(&self, trouble: &Trouble) -> Option<BuildOptions> {
        if trouble.stage == Stage::BuildingOurCall && self.options.has_call {
            return Some(BuildOptions {
                has_call: false,
                ..self.options
            });
        }
        (self.language.other_options)(&self.code(), self.options, trouble)
    }

    fn in_older_edition(&self, trouble: &Trouble) -> Option<Self> {
        if self.language.syntax != Syntax::Rust || self.options.is_older_edition {
            return None;
        }
        let line = *trouble.lines.first()?;
        let mut older = self.clone();
        older.options.is_older_edition = true;
        older.repairs.push(Repair {
            site_would_refuse: true,
            ..Repair::new(RepairKind::OlderEdition, line..=line, "")
        });
        Some(older)
    }

    fn with_sure_repairs(self) -> Self {
        match repairs::sure(&self.repair_job()) {
            Some(patch) => self.patched(patch),
            None => self,
        }
    }

    fn patched(&self, patch: Patch) -> Self {
        // An annotation that was left out is no news once its whole test has gone.
        let is_superseded = |old: &Repair| {
            let covers =
                |new: &Repair| new.first_line <= old.first_line && old.last_line < new.last_line;
            old.kind == RepairKind::UnusedCode && patch.repairs.iter().any(covers)
        };
        let mut repairs = self.repairs.clone();
        repairs.retain(|old| !is_superseded(old));
        repairs.extend(patch.repairs);
        let patched = Self {
            text: patch.edits.apply_to(&self.text),
            repairs,
            options: BuildOptions {
                has_call: true,
                has_all_headers: false,
                ..self.options
            },
            ..self.clone()
        };
        // What a paste brought along may have hidden these.
        patched.with_sure_repairs()
    }
}
