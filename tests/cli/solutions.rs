//! Every file in `tests/solutions`, and every listing of the page, gets its verdict.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{ROOT, has_tools, one_at_a_time, run};

/// For each faulty file: the most stones in its river, part of its guess, and the line of its error.
const FAULTS: &[(&str, usize, Option<&str>, Option<usize>)] = &[
    ("first_jump_may_be_two.js", 2, Some("first jump"), None),
    ("returns_nothing.py", 2, Some("returns nothing"), None),
    ("remembers_the_stone.py", 5, Some("remembers the stone"), None),
    ("gives_up_at_unreachable_stone.go", 6, Some("gives up"), None),
    ("stops_at_slow_stone.java", 6, Some("too slow"), None),
    ("greedy.rs", 6, Some("greedy"), None),
    ("least_and_greatest.ts", 11, Some("least and the greatest"), None),
    ("caps_jumps.cpp", 1_002, Some("caps jumps at 1000"), None),
    ("no_known_mistake.py", 4, None, None),
    ("jump_of_zero.py", 3, Some("jump of 0"), Some(7)),
    ("square_table.cpp", 3, Some("n x n"), Some(10)),
    ("square_table_behind_gap_check.java", 4, Some("n x n"), Some(10)),
    ("reads_undefined.ts", 2, None, Some(7)),
    ("overflows.rs", 2, None, Some(4)),
    ("endless_recursion.go", 2, None, Some(4)),
    ("exits.js", 2, None, None),
    ("no_memo.py", 99, Some("no memo"), None),
    ("prints_forever.js", 2, None, None),
    ("table_by_position.py", 2, Some("by position"), None),
    ("hoards.java", 2, None, None),
    ("static_memo.java", 2, None, None),
    ("default_argument.py", 3, None, None),
    ("missing_colon.py", 0, None, Some(2)),
    ("missing_bracket.js", 0, None, Some(2)),
    ("missing_type.ts", 0, None, Some(2)),
    ("missing_semicolon.java", 0, None, Some(3)),
    ("unknown_name.cpp", 0, None, Some(3)),
    ("wrong_type.rs", 0, None, Some(3)),
    ("unused_variable.go", 0, None, Some(2)),
];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
}

fn assert_faulty_as_listed(name: &str, result: &Value) {
    let &(_, most_stones, hint, line) = FAULTS.iter().find(|fault| fault.0 == name).expect(name);
    let stones: Vec<u64> = serde_json::from_value(result["river"].clone()).unwrap_or_default();
    assert!(stones.len() <= most_stones, "{result}");
    assert_eq!(result["expected"].as_bool(), frog_jump::can_cross(&stones).ok());
    assert_eq!(hint.is_some(), result["hint"].is_string(), "{result}");
    assert!(hint.is_none_or(|hint| result["hint"].to_string().contains(hint)), "{result}");
    assert!(
        line.is_none_or(|line| result["error"].to_string().contains(&format!("{name}:{line}"))),
        "{result}"
    );
}

fn check_language(extension: &str, tools: &[&str]) {
    let missing = tools.iter().find(|tool| which::which(tool).is_err()).copied();
    if !has_tools(&format!("the .{extension} solutions"), missing) {
        return;
    }
    let _turn = one_at_a_time();
    let root = Path::new(ROOT);
    let folders = entries(&root.join("tests/solutions")).chain([root.join("listings")]);
    let files: Vec<_> = folders
        .flat_map(|folder| entries(&folder))
        .filter(|file| file.extension().is_some_and(|own| own == extension))
        .collect();
    assert!(files.len() >= 4);
    for file in files {
        let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let verdict = name(file.parent().unwrap()).replace("listings", "accepted");
        let checked = run(&["check", "--json", file.to_str().unwrap()]);
        let result = &checked.json_lines()[0];
        assert_eq!(result["verdict"], *verdict, "{result}");
        assert_eq!(checked.code, i32::from(verdict != "accepted"));
        if verdict != "accepted" {
            assert_faulty_as_listed(&name(&file), result);
        }
    }
}

#[test]
fn python() {
    check_language("py", &["python3"]);
}

#[test]
fn javascript() {
    check_language("js", &["node"]);
}

#[test]
fn typescript() {
    check_language("ts", &["node", "esbuild"]);
}

#[test]
fn java() {
    check_language("java", &["javac", "java"]);
}

#[test]
fn cpp() {
    check_language("cpp", &["g++"]);
}

#[test]
fn rust() {
    check_language("rs", &["rustc"]);
}

#[test]
fn go() {
    check_language("go", &["go"]);
}
