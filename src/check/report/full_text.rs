//! Lays out one file's report in full, for the terminal and for the feedback text.

use std::io::{self, Write};

use super::{Field, Grade, Report, Sentence, ToldMend};

/// How the title and the labels stand out.
pub struct Colours {
    pub title: fn(&str, Grade) -> String,
    pub label: fn(&str) -> String,
}

impl Colours {
    pub const NONE: Self = Self {
        title: |text, _| text.to_owned(),
        label: str::to_owned,
    };
}

/// How much of a mend is told.
#[derive(Clone, Copy)]
pub enum MendDetail {
    Change,
    /// For a student, who is to find the change alone.
    LineOnly,
}

/// The first part of a report, which does not wait for a mend. `name` is what to call the file.
pub fn write_verdict(
    out: &mut dyn Write,
    report: &Report,
    name: &str,
    colours: &Colours,
) -> io::Result<()> {
    let title = (colours.title)(&format!("{}:", report.title), report.grade);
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
            write_field(out, field, colours)?;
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

fn write_sentence(out: &mut dyn Write, sentence: &Sentence) -> io::Result<()> {
    match sentence.flag_advice {
        Some(advice) => writeln!(out, "{} {advice}", sentence.text),
        None => writeln!(out, "{}", sentence.text),
    }
}

fn write_field(out: &mut dyn Write, field: &Field, colours: &Colours) -> io::Result<()> {
    for (index, line) in field.text.split('\n').enumerate() {
        let label = if index == 0 { field.label.as_str() } else { "" };
        let margin = (colours.label)(&format!("{label:9} "));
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
