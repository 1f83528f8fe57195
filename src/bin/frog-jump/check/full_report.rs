//! Lays out one file's report in full, for the terminal and for the feedback text.

use std::io::{self, Write};

use frog_jump::check::report::{Field, Grade, Report, Sentence, ToldMend};

use crate::style;

/// How much of a mend is told.
#[derive(Clone, Copy)]
pub enum MendDetail {
    Change,
    /// For a student, who is to find the change alone.
    LineOnly,
}

/// The first part of a report, which does not wait for a mend. `name` is what to call the file.
pub fn write_verdict(out: &mut dyn Write, report: &Report, name: &str) -> io::Result<()> {
    let title = coloured(&format!("{}:", report.title), report.grade);
    match &report.toolchain {
        Some(toolchain) => writeln!(out, "{title} {name} ({toolchain})")?,
        None => writeln!(out, "{title} {name}")?,
    }
    for sentence in &report.opening {
        write_sentence(out, sentence)?;
    }
    for case in &report.cases {
        writeln!(out)?;
        for field in &case.fields {
            write_field(out, field)?;
        }
    }
    if let Some(tally) = &report.tally {
        writeln!(out)?;
        write_sentence(out, tally)?;
    }
    Ok(())
}

/// The rest of it.
pub fn write_reasons(out: &mut dyn Write, report: &Report, detail: MendDetail) -> io::Result<()> {
    if let Some(ToldMend {
        sentence,
        before,
        after,
    }) = &report.mend
    {
        match detail {
            MendDetail::Change => writeln!(out, "\n{sentence}:\n   {before}\n → {after}")?,
            MendDetail::LineOnly => writeln!(out, "\n{sentence}.")?,
        }
    }
    if !report.explanation.is_empty() || !report.notes.is_empty() {
        writeln!(out)?;
    }
    for line in report.explanation.iter().chain(&report.notes) {
        writeln!(out, "{line}")?;
    }
    write_repairs(out, report)
}

pub fn coloured(text: &str, grade: Grade) -> String {
    if grade == Grade::Right {
        style::good(text)
    } else {
        style::bad(text)
    }
}

fn write_sentence(out: &mut dyn Write, sentence: &Sentence) -> io::Result<()> {
    match sentence.flag_advice {
        Some(advice) => writeln!(out, "{} {advice}", sentence.text),
        None => writeln!(out, "{}", sentence.text),
    }
}

fn write_field(out: &mut dyn Write, field: &Field) -> io::Result<()> {
    for (index, line) in field.text.split('\n').enumerate() {
        let label = if index == 0 { field.label.as_str() } else { "" };
        let margin = style::quiet(format!("{label:9} "));
        writeln!(out, "  {margin}{line}")?;
    }
    Ok(())
}

fn write_repairs(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    if let Some(heading) = &report.repairs_heading {
        writeln!(out, "\n{heading}")?;
    }
    for repair in &report.repairs {
        writeln!(out, "  {repair}")?;
    }
    if let Some(refusal) = &report.refusal {
        writeln!(out, "{refusal}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::checked_file::repaired_example;

    #[test]
    fn repairs_close_the_report_with_one_refusal() {
        let mut text = anstream::StripStream::new(Vec::new());
        let report = repaired_example().report;
        write_verdict(&mut text, &report, "Frog.java").unwrap();
        write_reasons(&mut text, &report, MendDetail::Change).unwrap();
        assert_eq!(
            String::from_utf8(text.into_inner()).unwrap(),
            "\
Accepted: Frog.java (Java 17)
There was no failure in 5,253 rivers.

A copy of the file was checked, with 1 repair:
  Lines 1 to 20: left out the Markdown fence around your code.
LeetCode would refuse the file as it stands.
"
        );
    }
}
