//! The search for a small change. Each slip is made in a listing, so the line is known.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::support::{PYTHON, ROOT, finish, has_programs};

const SHORT_RANGE: &str = "\
class Solution:
    def canCross(self, stones):
        jumps = {stone: set() for stone in stones}
        jumps[0].add(0)
        for stone in stones:
            for k in jumps[stone]:
                for step in range(k - 1, k + 1):  # <b>
                    if step > 0 and stone + step in jumps:
                        jumps[stone + step].add(step)
        return len(jumps[stones[-1]]) > 0
";
const SENTENCE: &str = "One small change on line 7 makes your code pass every river";

fn checked(name: &str, text: &str) -> Value {
    Desk::with(&[(name, text)])
        .run(&["check", name, "--json"])
        .json_lines()
        .remove(0)
}

/// The memo's listing, with the first of its `true` made `false`.
fn assert_a_slip_is_mended(name: &str, tools: &[&str]) {
    if !has_programs(&format!("a mend of {name}"), tools) {
        return;
    }
    let listing = Path::new(ROOT)
        .join("listings/memo")
        .join(name.replace(".ts", ".js"));
    let right = fs::read_to_string(listing).unwrap();
    let faulty = right.replacen("return true", "return false", 1);
    let line = right
        .lines()
        .position(|line| line.contains("return true"))
        .unwrap();
    assert_eq!(
        checked(name, &faulty)["mend"],
        json!({"line": line + 1, "before": faulty.lines().nth(line), "after": right.lines().nth(line)})
    );
}

#[test]
fn javascript_and_typescript() {
    assert_a_slip_is_mended("frog_jump.js", &["node"]);
    assert_a_slip_is_mended("frog_jump.ts", &["node", "esbuild"]);
}

#[test]
#[ignore = "slow: builds batches in two compilers"]
fn java_and_cpp() {
    assert_a_slip_is_mended("FrogJump.java", &["javac"]);
    assert_a_slip_is_mended("frog_jump.cpp", &["g++"]);
}

#[test]
fn the_report_leads_with_the_change_and_a_student_hears_only_of_the_line() {
    if !has_programs("a mend of Python", &[PYTHON]) {
        return;
    }
    let desk = Desk::with(&[("frog.py", SHORT_RANGE)]);
    let report = desk.run(&["check", "frog.py"]).stdout;
    let change =
        "   for step in range(k - 1, k + 1):  # <b>\n → for step in range(k - 1, k + 2):  # <b>";
    assert!(
        report.contains(&format!("{SENTENCE}:\n{change}\n")),
        "{report}"
    );
    assert!(!report.contains("never finds the last stone"), "{report}");

    finish(
        &mut desk.command(&["check", "frog.py", "--report", "marks", "--unconfined"]),
        b"",
    );
    let feedback = fs::read_to_string(desk.path("work/marks/01-frog-py.txt")).unwrap();
    assert!(
        feedback.contains(SENTENCE) && !feedback.contains("k + 2"),
        "{feedback}"
    );
    assert_eq!(
        fs::read_to_string(desk.path("work/frog.py")).unwrap(),
        SHORT_RANGE
    );

    let unsearched = finish(&mut desk.command(&["check", "frog.py", "--no-mend"]), b"").stdout;
    assert!(!unsearched.contains(SENTENCE) && unsearched.contains("never finds the last stone"));
}

#[test]
fn a_repaired_file_is_told_of_its_own_line() {
    if !has_programs("a mend of Python", &[PYTHON]) {
        return;
    }
    let pasted = format!("```python\n{SHORT_RANGE}```\n").replace('\n', "\r\n");
    let mend = &checked("frog.py", &pasted)["mend"];
    assert_eq!(mend["line"], 8);
    assert_eq!(
        mend["after"],
        "                for step in range(k - 1, k + 2):  # <b>"
    );
}

#[test]
fn a_change_that_passes_only_short_rivers_is_no_mend() {
    if !has_programs("a mend of Python", &[PYTHON]) {
        return;
    }
    let also_capped = SHORT_RANGE.replace("step > 0 and", "step > 0 and step.bit_length() < len('abcdefgh') and stone.bit_length() < len('abcdefghij') and");
    let result = checked("frog.py", &also_capped);
    assert_eq!(
        (&result["verdict"], &result["mend"]),
        (&json!("wrong_answer"), &Value::Null)
    );
}
