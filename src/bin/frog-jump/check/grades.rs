//! `--report`: a sheet of grades, and a feedback text for each submission.

use std::fs;
use std::io::Write;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result, bail};
use frog_jump::check::report::full_text::{self, Colours, MendDetail};
use frog_jump::check::report::{Report, RiverData};

use super::checked_file::CheckedFile;
use super::files::Submission;
use crate::{new_files, style};

const HEADING: [&str; 8] = [
    "submission",
    "grade",
    "verdict",
    "language",
    "detail",
    "mistake",
    "guess",
    "feedback",
];
/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Even in letters of four bytes, this keeps a file's name within the usual limit of 255 bytes.
const LONGEST_STEM: usize = 60;

/// The files that `--report` writes.
pub struct GradeFiles {
    sheet: PathBuf,
    /// One for each submission, in order.
    students: Vec<Student>,
}

struct Student {
    /// What the sheet and the feedback call the submission.
    name: String,
    /// The name of the feedback's file, which lies beside the sheet.
    feedback_name: String,
}

impl GradeFiles {
    /// Fails before any work is done, if the folder cannot be made or any of the files is there.
    pub fn plan(folder: &Path, submissions: &[Submission], given: &[PathBuf]) -> Result<Self> {
        let sheet = folder.join("grades.csv");
        refuse_to_overwrite(&sheet)?;
        let mut students = Vec::new();
        for (index, submission) in submissions.iter().enumerate() {
            let name = student_name(&submission.path, given);
            let feedback_name = feedback_name(index + 1, &name);
            refuse_to_overwrite(&folder.join(&feedback_name))?;
            students.push(Student {
                name,
                feedback_name,
            });
        }
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", style::path(folder)))?;
        Ok(Self { sheet, students })
    }

    pub fn sheet(&self) -> &Path {
        &self.sheet
    }

    pub fn write(&self, outcomes: &[CheckedFile]) -> Result<()> {
        let mut sheet = format!("{BYTE_ORDER_MARK}{}", csv_line(HEADING));
        let mut files = Vec::new();
        for (outcome, student) in outcomes.iter().zip(&self.students) {
            let feedback_file = self.sheet.with_file_name(&student.feedback_name);
            files.push((feedback_file, feedback(&outcome.report, &student.name)?));
            sheet += &sheet_row(outcome, student);
        }
        files.push((self.sheet.clone(), sheet.into_bytes()));
        new_files::write(&files)
    }
}

/// `given` is the paths on the command line. A lone folder is left out, as all names would have it.
fn student_name(path: &Path, given: &[PathBuf]) -> String {
    let mut name = style::path(path);
    if let [folder] = given
        && let Ok(inside) = path.strip_prefix(folder)
        && inside != Path::new("")
    {
        name = style::path(inside);
    }
    // With its slash, a folder named 007 or 3-4 is no number or date to a spreadsheet.
    if path.is_dir() {
        name.push(MAIN_SEPARATOR);
    }
    name
}

/// Row 3, `ann/frog.py`, gets `03-ann-frog-py.txt`.
fn feedback_name(row_number: usize, student_name: &str) -> String {
    let words: Vec<&str> = student_name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    format!("{row_number:02}-{stem}.txt")
}

/// The full report, without its colours.
fn feedback(report: &Report, name: &str) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    full_text::write_verdict(&mut text, report, name, &Colours::NONE)?;
    full_text::write_reasons(&mut text, report, MendDetail::LineOnly)?;
    if let Some(RiverData(river)) = &report.data.river {
        writeln!(
            text,
            "\nThe whole river, to paste into your own tests:\n{river}"
        )?;
    }
    Ok(text)
}

fn sheet_row(outcome: &CheckedFile, student: &Student) -> String {
    let report = &outcome.report;
    csv_line([
        &student.name,
        report.grade.name(),
        report.title,
        outcome.language.map_or("", |language| language.name),
        &report.detail,
        report.data.mistake.unwrap_or_default(),
        report.data.hint.as_deref().unwrap_or_default(),
        &student.feedback_name,
    ])
}

fn csv_line(cells: [&str; HEADING.len()]) -> String {
    cells.map(csv_cell).join(",") + "\r\n"
}

fn csv_cell(text: &str) -> String {
    let mut cell = text.replace('"', "\"\"");
    // A spreadsheet runs what starts like a formula, quoted or not. An apostrophe makes it text.
    if text.trim_start().starts_with(FORMULA_STARTS) {
        cell.insert(0, '\'');
    }
    format!("\"{cell}\"")
}

fn refuse_to_overwrite(file: &Path) -> Result<()> {
    // Unlike `exists`, this also sees a broken link.
    if file.symlink_metadata().is_ok() {
        let name = style::path(file);
        bail!("{name} exists, so nothing was written: choose another folder for --report");
    }
    Ok(())
}
