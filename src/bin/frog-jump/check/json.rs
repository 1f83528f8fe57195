//! Lays out a report for programs.

use serde_json::{Value, json};

use super::checked_file::CheckedFile;

pub fn line(outcome: &CheckedFile) -> Value {
    let mut line = json!(outcome.report.data);
    line["file"] = json!(outcome.path.to_string_lossy());
    line["language"] = json!(outcome.language.map(|language| language.key));
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::checked_file::repaired_example;

    #[test]
    fn a_repair_has_its_lines_and_a_message_that_stands_alone() {
        let message = "Lines 1 to 20: left out the Markdown fence around your code. \
                       LeetCode would refuse the file as it stands.";
        assert_eq!(
            line(&repaired_example())["repairs"],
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
