//! Where a slow solution's time goes, in words.

use super::text;
use crate::check::slow_lines::SlowLine;
use crate::puzzle::text::words::listed;

/// A row for each line, as in `line 7  86%  if position in stones:`.
pub fn table(lines: &[SlowLine]) -> String {
    let greatest_number = lines.iter().map(|slow| slow.line).max().unwrap_or(0);
    let width = greatest_number.to_string().len();
    let mut rows = Vec::new();
    for SlowLine { line, share, text } in lines {
        let percent = 100.0 * share;
        let code = text::first_line(text);
        rows.push(format!("line {line:<width$} {percent:>3.0}%  {code}"));
    }
    rows.join("\n")
}

pub fn sentence(lines: &[SlowLine]) -> Option<String> {
    let mut numbers: Vec<u64> = lines.iter().map(|slow| slow.line as u64).collect();
    numbers.sort_unstable();
    let (noun, advice) = match numbers.len() {
        0 => return None,
        1 => ("line", "it does too much each time, or it runs too often"),
        _ => ("lines", "they do too much each time, or they run too often"),
    };
    let numbers = listed(&numbers, "and");
    Some(format!(
        "Most of the time goes to {noun} {numbers}. Either {advice}."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_is_told_with_its_share_and_its_code() {
        let lines = [(12, 0.614, "if a in b:"), (9, 0.2, "b.index(a)")];
        let lines = lines.map(|(line, share, text)| SlowLine {
            line,
            share,
            text: text.to_owned(),
        });
        let rows = "line 12  61%  if a in b:\nline 9   20%  b.index(a)";
        assert_eq!(table(&lines), rows);
        let told = sentence(&lines).unwrap();
        assert!(told.starts_with("Most of the time goes to lines 9 and 12."));
        assert_eq!((table(&[]), sentence(&[])), (String::new(), None));
    }
}
