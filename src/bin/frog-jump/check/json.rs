//! Lays out a report for programs.

use frog_jump::puzzle::text::words::is_unprintable;
use serde_json::{Value, json};

use super::checked_file::CheckedFile;

/// It may be shown in a terminal, so it escapes more characters than JSON asks for.
pub fn line(outcome: &CheckedFile) -> String {
    let mut line = String::new();
    for character in fields(outcome).to_string().chars() {
        if is_unprintable(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}

fn fields(outcome: &CheckedFile) -> Value {
    let mut fields = json!(outcome.report.data);
    fields["file"] = json!(outcome.path.to_string_lossy());
    fields["language"] = json!(outcome.language.map(|language| language.key));
    fields
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::checked_file::repaired_example;

    #[test]
    fn an_override_is_escaped_and_reads_back() {
        let mut outcome = repaired_example();
        outcome.path = "a\u{202E}.py".into();
        let line = line(&outcome);
        assert!(line.contains(r#""a\u202e.py""#), "{line}");
        assert_eq!(line.parse::<Value>().unwrap(), fields(&outcome));
    }

    #[test]
    fn a_repair_has_its_lines_and_a_message_that_stands_alone() {
        let message = "Lines 1 to 20: left out the Markdown fence around your code. \
                       LeetCode would refuse the file as it stands.";
        assert_eq!(
            fields(&repaired_example())["repairs"],
            json!([{
                "kind": "markdown_fence",
                "line": 1,
                "last_line": 20,
                "message": message,
                "site_would_refuse": true,
            }])
        );
    }
}
