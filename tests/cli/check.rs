//! The judge's own behaviour. Rust solutions are used where any language would do, as Rust is always here.

use std::fs;

use serde_json::json;

use crate::desk::{Desk, GREEDY, RIGHT, RIGHT_PYTHON};
use crate::support::{finish, has_programs};

#[test]
fn odd_names_and_windows_files_work_and_the_report_can_be_replayed() {
    let name = if cfg!(windows) {
        "-青蛙 a.rs"
    } else {
        "-青蛙 'a' $(b); c.rs"
    };
    let desk = Desk::with(&[(name, &format!("\u{FEFF}{}", GREEDY.replace('\n', "\r\n")))]);
    let report = desk.run(&["check", "--", name]).stdout;
    assert!(
        report.contains(
            "  stones    [0,1,2,3,4,7]\n  expected  true, by 0 → 1 → 2 → 4 → 7\n  yours     false\n"
        ),
        "{report}"
    );
    let again = desk.try_again(&report);
    assert!(
        again.code == 1 && again.stdout.contains("Right on 0 of 1 river."),
        "{}",
        again.stdout
    );
}

#[test]
fn the_report_says_where_its_river_came_from() {
    let desk = Desk::with(&[("greedy.rs", GREEDY)]);
    let origin = |river| {
        let result = desk
            .run(&["check", "greedy.rs", "--json", "--river", river])
            .json_lines()
            .remove(0);
        (
            result["origin"].clone(),
            result["river"].as_array().unwrap().len(),
        )
    };
    assert_eq!(origin("0..4,7,2000..2900").0, "judge");
    assert_eq!(
        origin("0..4,7,10,13,16,19"),
        (json!("shrunk_from_yours"), 6)
    );
    assert_eq!(origin("0,1,3,6,8,9,11,15").1, 6);
}

#[test]
fn kept_state_is_shrunk_to_two_small_calls() {
    let keeps_first_answer = RIGHT.replace("pub fn can_cross", "pub fn solve")
        + "static FIRST: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
           fn can_cross(stones: Vec<i32>) -> bool { *FIRST.get_or_init(|| Solution::solve(stones)) }";
    let desk = Desk::with(&[("a.rs", &keeps_first_answer)]);
    let report = desk
        .run(&["check", "a.rs", "--river", "0..60", "--river", "0..50,99"])
        .stdout;
    assert!(
        report.contains("  after     [0,1]\n  stones    [0,2]\n"),
        "{report}"
    );
    assert!(desk.try_again(&report).stdout.starts_with("Kept state"));
}

#[test]
fn a_long_river_is_saved_outside_the_users_folder() {
    let desk = Desk::with(&[(
        "capped.rs",
        &RIGHT.replace("..=k + 1", "..=(k + 1).min(300)"),
    )]);
    let report = desk.run(&["check", "capped.rs"]).stdout;
    assert!(
        report.contains("(302 stones)") && report.contains("caps jumps at 300"),
        "{report}"
    );
    let measured =
        "Measured: your code is right while the longest jump is 300 or less, and wrong from 301.";
    assert!(report.contains(measured), "{report}");
    assert_eq!(desk.count("cache/frog-jump"), 1);
    assert!(desk.try_again(&report).stdout.contains("(302 stones)"));

    let saved = fs::read_dir(desk.path("cache/frog-jump"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let whole = fs::read(&saved).unwrap();
    fs::write(&saved, &whole[..100]).unwrap();
    desk.run(&["check", "capped.rs"]);
    assert_eq!(fs::read(&saved).unwrap(), whole);
}

#[test]
fn prints_are_those_of_the_failing_river_and_stay_text() {
    let source =
        "fn can_cross(stones: Vec<i32>) -> bool { print!(\"\\x1b[2J{stones:?}\"); stones[1] == 1 }";
    let report = Desk::with(&[("a.rs", source)])
        .run(&["check", "a.rs"])
        .stdout;
    assert!(
        report.contains("  printed   \u{FFFD}[2J[0, 1, 4]\n"),
        "{report}"
    );
}

#[test]
fn what_cannot_be_checked_is_explained() {
    let desk = Desk::with(&[
        (
            "other.rs",
            "// fn can_cross(stones: Vec<i32>) {}\nfn solve() {}",
        ),
        ("a.rb", ""),
        ("b.rs", RIGHT),
    ]);
    desk.run(&["check", "other.rs"])
        .assert_refused("Looked for canCross or can_cross");
    desk.run(&["check", "a.rb"]).assert_refused(".py, .js");
    desk.run(&["check", "missing.py"])
        .assert_refused("missing.py: it cannot be read");
    desk.run(&["check", "b.rs", "--river", "0,3,2"])
        .assert_refused("2 comes after 3");
    desk.run(&["check", "b.rs", "--river", "0,2147483648"])
        .assert_refused("32-bit");
    desk.run(&["check", "b.rs", "--time-limit", "nan"])
        .assert_refused("number of seconds");
    finish(desk.command(&["check", "b.rs"]).env("PATH", ""), b"").assert_refused("rustup.rs");

    let mixed = desk.run(&["check", "--json", "a.rb", "b.rs"]);
    let verdicts: Vec<_> = mixed
        .json_lines()
        .iter()
        .map(|line| line["verdict"].clone())
        .collect();
    assert_eq!(
        (mixed.code, verdicts),
        (2, vec![json!(null), json!("accepted")])
    );
}

#[test]
fn garbage_from_earlier_calls_is_no_failure() {
    let leaks = RIGHT.replace(
        "let last =",
        "std::hint::black_box(vec![1_u8; 8 << 20].leak()); let last =",
    );
    assert_eq!(
        Desk::with(&[("a.rs", &leaks)])
            .run(&["check", "a.rs", "--memory-limit", "64"])
            .code,
        0
    );
}

#[test]
fn python_leaves_no_cache_beside_a_helper() {
    if has_programs("a Python solution with a helper", &["python3"]) {
        let solution =
            "import helper\ndef can_cross(stones): return helper.Solution().canCross(stones)";
        assert_eq!(
            Desk::with(&[("helper.py", RIGHT_PYTHON), ("a.py", solution)])
                .run(&["check", "a.py"])
                .code,
            0
        );
    }
}

#[test]
fn only_shows_every_call_unshrunk_with_all_its_prints() {
    let source = "fn can_cross(stones: Vec<i32>) -> bool { for n in 0..3000 { println!(\"{n} of {}\", stones.len()); } true }";
    let desk = Desk::with(&[("a.rs", source)]);
    let arguments = [
        "check", "a.rs", "--only", "--river", "0..9", "--river", "0..9,50",
    ];
    let report = desk.run(&arguments).stdout;
    assert_eq!(
        report.matches(" of 10\n").count() + report.matches(" of 11\n").count(),
        6_000
    );
    assert!(report.contains("true, which is right") && report.contains("Right on 1 of 2 rivers."));

    let result = desk
        .run(&[&arguments[..], &["--json"]].concat())
        .json_lines()
        .remove(0);
    assert_eq!(
        (
            &result["verdict"],
            result["river"].as_array().unwrap().len()
        ),
        (&json!("wrong_answer"), 11)
    );
    assert_eq!(
        [&result["calls"][0]["verdict"], &result["calls"][1]["got"]],
        [&json!("accepted"), &json!(true)]
    );
    assert_eq!(desk.run(&arguments[..5]).code, 0);
    desk.run(&arguments[..3]).assert_refused("--river");
}

#[test]
fn the_function_can_be_named() {
    let desk = Desk::with(&[(
        "a.rs",
        &(RIGHT.replace("can_cross", "solve") + "fn can_cross(_: Vec<i32>) -> bool { true }"),
    )]);
    let result = desk
        .run(&["check", "a.rs", "--json", "--function", "solve"])
        .json_lines()
        .remove(0);
    assert_eq!(
        [&result["verdict"], &result["function"]],
        ["accepted", "Solution.solve"]
    );
    assert!(
        desk.run(&["check", "a.rs", "--function", "can_cross"])
            .stdout
            .contains("0,2 --function can_cross\n")
    );
    desk.run(&["check", "a.rs", "--function", "other"])
        .assert_refused("no function named other");
}

#[test]
fn a_failing_file_that_is_not_utf8_is_told_so() {
    let desk = Desk::with(&[]);
    fs::write(
        desk.path("work/a.rs"),
        [b"// \xC7\xE0\xCD\xDC\n", GREEDY.as_bytes()].concat(),
    )
    .unwrap();
    assert!(
        desk.run(&["check", "a.rs"])
            .stdout
            .contains("The file is not UTF-8")
    );
}

#[test]
fn a_repair_is_told_in_the_report_and_the_feedback() {
    let broken_main = format!("{GREEDY}\nfn main() {{ read_stones(); }}\n");
    let line = broken_main.lines().count();
    let desk = Desk::with(&[("a.rs", &broken_main)]);
    let report = desk.run(&["check", "a.rs"]).stdout;
    desk.run(&["check", "a.rs", "--report", "../marks", "--unconfined"]);
    let feedback = fs::read_to_string(desk.path("marks/01-a-rs.txt")).unwrap();
    for text in [report, feedback] {
        assert!(
            text.contains(&format!("Line {line}: left out your own tests")),
            "{text}"
        );
        assert!(
            text.contains("LeetCode would refuse the file as it stands."),
            "{text}"
        );
    }
}

#[test]
fn a_message_with_two_readings_leads_with_its_line() {
    if has_programs("a slip in an f-string", &["python3"]) {
        let source = "def canCross(stones):\n    print(f'{stones[0}')\n";
        let run = Desk::with(&[("a.py", source)]).run(&["check", "a.py", "--json"]);
        let error = run.json_lines()[0]["error"].to_string();
        // From Python 3.12 it can only be a slip.
        let gives_both = error.starts_with("\"line 2") && error.contains("a slip, or else");
        assert!(gives_both || error.contains("a.py:2"), "{error}");
    }
}

#[test]
fn a_python_result_counts_by_its_truth() {
    if has_programs("Python's results", &["python3"]) {
        let as_text = RIGHT_PYTHON.replace(
            "return len(arrivals[stones[-1]]) > 0",
            "return str(bool(arrivals[stones[-1]])).lower()",
        );
        let result = Desk::with(&[("a.py", &as_text)])
            .run(&["check", "a.py", "--json"])
            .json_lines()
            .remove(0);
        assert_eq!(
            [&result["verdict"], &result["got"], &result["mistake"]],
            ["wrong_answer", "'false'", "not_a_boolean"]
        );
    }
}

#[test]
fn prints_have_the_same_line_ends_on_every_system() {
    let source = r#"fn can_cross(_: Vec<i32>) -> bool { print!("a\r\nb\r\n"); true }"#;
    let args = ["check", "a.rs", "--json", "--only", "--river", "0,1"];
    let run = Desk::with(&[("a.rs", source)]).run(&args);
    assert_eq!(run.json_lines()[0]["calls"][0]["printed"], "a\nb");
}

#[test]
fn an_overrun_of_a_vector_of_bool_is_an_error() {
    if has_programs("GNU's vector of bool", &["g++"]) {
        let table = include_str!("../solutions/runtime_error/square_table.cpp")
            .replace("<int>(n)", "<bool>(n)")
            .replace("<vector<int>>", "<vector<bool>>");
        let run = Desk::with(&[("a.cpp", &table)]).run(&["check", "a.cpp", "--json"]);
        assert_eq!(run.json_lines()[0]["mistake"], "square_table");
    }
}
