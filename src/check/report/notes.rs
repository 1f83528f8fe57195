//! Warnings and remarks, which do not change the verdict.

use super::text;
use crate::check::source::entry::WHICH_PUZZLE;
use crate::check::{Findings, Remark};
use crate::puzzle::text::words::{listed, printable};

const NOT_UTF8: &str = "The file is not UTF-8, so some of its characters were lost. \
                        If they matter, save it as UTF-8.";
const LOOKS_LIKE_PYTHON_2: &str = "This looks like Python 2, and it was run as Python 3. \
                                   There / may give a fraction, and range, map and keys() \
                                   give no list.";
const NO_SANITIZER: &str = "This compiler has no AddressSanitizer that works here. So some faults \
                            of memory can go unseen, such as a use after `delete`, and still \
                            fail on LeetCode.";

pub fn of(findings: &Findings) -> Vec<String> {
    let mut notes: Vec<String> = findings.remarks.iter().map(sentence).collect();
    let judgement = &findings.judgement;
    if let Some(value) = &judgement.not_a_boolean
        && judgement.failure.is_none()
    {
        notes.push(not_a_boolean(value));
    }
    notes
}

pub fn unconfined(findings: &Findings) -> Option<String> {
    let freedom = findings.unconfined?;
    Some(format!(
        "This system cannot fully confine a solution, so it could {freedom}. For the languages that \
         it runs, the page has a sandbox: `frog-jump serve` opens it."
    ))
}

fn not_a_boolean(value: &str) -> String {
    let value = printable(&text::first_line(value));
    format!(
        "Warning: it returns {value}, which is not a boolean. LeetCode takes a Python result \
         by its truth, so this passes, but it is better to return True or False."
    )
}

fn sentence(remark: &Remark) -> String {
    match remark {
        Remark::NotUtf8 => NOT_UTF8.to_owned(),
        Remark::LooksLikePython2 => LOOKS_LIKE_PYTHON_2.to_owned(),
        Remark::MayBeAnotherPuzzle => format!("The file has no canCross. {WHICH_PUZZLE}"),
        Remark::NoSanitizer => NO_SANITIZER.to_owned(),
        Remark::Overflows { line } => overflows(*line),
        Remark::PrintsAreTheCause { lines } => prints_are_the_cause(lines),
    }
}

fn overflows(line: Option<usize>) -> String {
    let warning = match line {
        Some(line) => format!("Warning on line {line}"),
        None => "Warning".to_owned(),
    };
    format!(
        "{warning}: some arithmetic overflows. LeetCode lets it wrap, \
         and then every answer is right, but a debug build panics there."
    )
}

fn prints_are_the_cause(lines: &[usize]) -> String {
    let lines: Vec<u64> = lines.iter().map(|&line| line as u64).collect();
    let prints = match &lines[..] {
        [line] => format!("The print on line {line} is"),
        many => format!("The prints on lines {} are", listed(many, "and")),
    };
    let them = if lines.len() == 1 { "it" } else { "them" };
    format!(
        "{prints} the cause: without {them}, this river is answered within the limit. \
         Take {them} out before you submit."
    )
}
