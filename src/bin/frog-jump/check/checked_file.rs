//! What became of one submission.

use std::path::PathBuf;

use frog_jump::check::report::Report;
use frog_jump::check::source::Language;

pub struct CheckedFile {
    pub path: PathBuf,
    pub language: Option<&'static Language>,
    pub report: Report,
}

/// An accepted file that needed a repair.
#[cfg(test)]
pub fn repaired_example() -> CheckedFile {
    use frog_jump::check::source::{Repair, RepairKind};
    use frog_jump::check::{Findings, Settings};

    let mut findings = Findings::default();
    findings.judgement.rivers_tried = 5_253;
    findings.toolchain = "Java 17".to_owned();
    findings.repairs.push(Repair {
        kind: RepairKind::MarkdownFence,
        first_line: 1,
        last_line: 20,
        subject: String::new(),
        site_would_refuse: true,
    });
    let settings = Settings::default();
    CheckedFile {
        path: "Frog.java".into(),
        language: None,
        report: Report::new(&findings, &settings),
    }
}
