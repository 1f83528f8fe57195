//! The sheet of grades for a class, and a feedback text for each of its rows.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::full_text::{self, Colours, MendDetail};
use super::{Grade, Report, RiverData};
use crate::check::source::Language;

pub const FILE_NAME: &str = "grades.csv";

/// These are released. A new column goes last.
const HEADING: [&str; 9] = [
    "submission",
    "grade",
    "verdict",
    "language",
    "detail",
    "mistake",
    "guess",
    "feedback",
    "as_handed_in",
];
/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Even in letters of four bytes, this keeps a file's name within the usual limit of 255 bytes.
const LONGEST_STEM: usize = 60;

/// What the sheet keeps of one submission's report.
#[derive(Serialize, Deserialize)]
pub struct SheetRow {
    pub name: String,
    pub grade: Grade,
    pub guess: Option<String>,
    title: String,
    language: String,
    detail: String,
    mistake: String,
    as_handed_in: String,
    feedback: String,
}

impl SheetRow {
    pub fn new(name: &str, language: Option<&Language>, report: &Report) -> Self {
        let mut feedback = Vec::new();
        write_feedback(&mut feedback, report, name).expect("a Vec takes any write");
        Self {
            name: name.to_owned(),
            grade: report.grade,
            guess: report.data.hint.clone(),
            title: report.title.to_owned(),
            language: language.map_or("", |language| language.name).to_owned(),
            detail: report.detail.clone(),
            mistake: report.data.mistake.unwrap_or_default().to_owned(),
            as_handed_in: as_handed_in(report),
            feedback: String::from_utf8_lossy(&feedback).into_owned(),
        }
    }
}

/// The name and the text of each row's feedback, and last of the sheet.
pub fn files(rows: &[SheetRow]) -> Vec<(String, String)> {
    let mut sheet = format!("{BYTE_ORDER_MARK}{}", csv_line(HEADING));
    let mut files = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let feedback_name = feedback_name(index, &row.name);
        sheet += &csv_line([
            &row.name,
            row.grade.name(),
            &row.title,
            &row.language,
            &row.detail,
            &row.mistake,
            row.guess.as_deref().unwrap_or_default(),
            &feedback_name,
            &row.as_handed_in,
        ]);
        files.push((feedback_name, row.feedback.clone()));
    }
    files.push((FILE_NAME.to_owned(), sheet));
    files
}

/// The third row, `ann/frog.py`, has the index 2, and gets `03-ann-frog-py.txt`.
pub fn feedback_name(index: usize, name: &str) -> String {
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    format!("{:02}-{stem}.txt", index + 1)
}

fn write_feedback(out: &mut dyn Write, report: &Report, name: &str) -> io::Result<()> {
    full_text::write_verdict(out, report, name, &Colours::NONE)?;
    full_text::write_reasons(out, report, MendDetail::LineOnly)?;
    if let Some(RiverData(river)) = &report.data.river {
        writeln!(
            out,
            "\nThe whole river, to paste into your own tests:\n{river}"
        )?;
    }
    Ok(())
}

/// Empty, unless the grade is for a repaired copy of a file that would not have built or loaded.
fn as_handed_in(report: &Report) -> String {
    let Some(refusal) = &report.refusal else {
        return String::new();
    };
    let mut sentences = vec![refusal.as_str()];
    let needed = report
        .data
        .repairs
        .iter()
        .filter(|repair| repair.site_would_refuse);
    sentences.extend(needed.map(|repair| repair.sentence.as_str()));
    sentences.join(" ")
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::{Repair, RepairKind};
    use crate::check::{Findings, Settings};

    fn files_of_a_repaired_solution(site_would_refuse: bool) -> Vec<(String, String)> {
        let mut findings = Findings::default();
        findings.judgement.rivers_tried = 5_253;
        findings.toolchain = "Java 17".to_owned();
        findings.repairs.push(Repair {
            kind: RepairKind::MarkdownFence,
            first_line: 1,
            last_line: 20,
            subject: String::new(),
            site_would_refuse,
        });
        let report = Report::new(&findings, &Settings::default());
        files(&[SheetRow::new("Frog.java", None, &report)])
    }

    #[test]
    fn repairs_close_the_feedback_with_one_refusal() {
        assert_eq!(
            files_of_a_repaired_solution(true)[0].1,
            "\
Accepted: Frog.java (Java 17)
There was no failure in 5,253 rivers.

A copy of the file was checked, with 1 repair:
  Lines 1 to 20: left out the Markdown fence around your code.
LeetCode would refuse the file as it stands.
"
        );
    }

    #[test]
    fn the_last_column_tells_of_a_file_that_would_be_refused_and_of_no_other() {
        let last_cells = |site_would_refuse| {
            let (_, sheet) = files_of_a_repaired_solution(site_would_refuse).remove(1);
            sheet
                .split_once(r#""01-Frog-java.txt","#)
                .unwrap()
                .1
                .to_owned()
        };
        assert_eq!(
            last_cells(true),
            "\"LeetCode would refuse the file as it stands. \
             Lines 1 to 20: left out the Markdown fence around your code.\"\r\n"
        );
        assert_eq!(last_cells(false), "\"\"\r\n");
    }
}
