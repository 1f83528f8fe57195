//! Every file in `tests/solutions`, and every listing of the page, gets its verdict.
//! `mistakes.rs` sees to those in `listings/mistakes`.

mod wanted;

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;
use wanted::Wanted;

use crate::support::{PYTHON, ROOT, command, finish, has_programs};

/// The listings are shown in the page, so they have no line that says what they must get.
const LISTINGS: [(&str, &str); 3] = [
    ("listings", "# wanted: accepted"),
    ("listings/memo", "# wanted: accepted"),
    (
        "listings/recursion",
        "# wanted: time_limit; most stones: 2000; mistake: no_memo",
    ),
];

/// Of the languages with many files, a plain `cargo test` checks only these.
const SAMPLE: &[&str] = &[
    "listings/frog_jump.py",
    "tests/solutions/accepted/tests_on_load.py",
    "tests/solutions/compile_error/missing_colon.py",
    "tests/solutions/not_checked/needs_a_module.py",
    "tests/solutions/runtime_error/jump_of_zero.py",
    "tests/solutions/time_limit/no_memo.py",
    "tests/solutions/wrong_answer/looks_back_20.py",
    "listings/frog_jump.js",
    "tests/solutions/accepted/exports_and_tests.js",
    "tests/solutions/compile_error/missing_bracket.js",
    "tests/solutions/wrong_answer/first_jump_may_be_two.js",
    "listings/FrogJump.java",
    "tests/solutions/accepted/403. Frog Jump.java",
    "tests/solutions/compile_error/missing_semicolon.java",
    "tests/solutions/runtime_error/square_table_pushed.java",
    "listings/frog_jump.cpp",
    "tests/solutions/accepted/member_array_and_main.cpp",
    "tests/solutions/compile_error/unknown_name.cpp",
    "tests/solutions/runtime_error/square_table.cpp",
];

struct Solution {
    /// From the root of the repository.
    path: PathBuf,
    /// What the judge is given.
    text: String,
    wanted: Wanted,
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
}

fn test_solutions() -> Vec<Solution> {
    let mut solutions = Vec::new();
    for folder in entries(&Path::new(ROOT).join("tests/solutions")) {
        for file in entries(&folder) {
            let whole = fs::read_to_string(&file).unwrap();
            let (first_line, text) = whole.split_once('\n').unwrap_or_default();
            let Some(wanted) = Wanted::parse(first_line) else {
                panic!("{file:?} has no valid first line: see CONTRIBUTING.md");
            };
            assert!(
                folder.ends_with(&wanted.verdict),
                "{file:?} is not in the folder of its verdict"
            );
            solutions.push(Solution {
                path: file.strip_prefix(ROOT).unwrap().to_owned(),
                text: text.to_owned(),
                wanted,
            });
        }
    }
    solutions
}

fn listings() -> Vec<Solution> {
    let mut solutions = Vec::new();
    for (folder, first_line) in LISTINGS {
        for file in entries(&Path::new(ROOT).join(folder)).filter(|entry| entry.is_file()) {
            solutions.push(Solution {
                path: file.strip_prefix(ROOT).unwrap().to_owned(),
                text: fs::read_to_string(file).unwrap(),
                wanted: Wanted::parse(first_line).unwrap(),
            });
        }
    }
    solutions
}

fn solutions_in(extension: &str) -> Vec<Solution> {
    let mut solutions = test_solutions();
    solutions.extend(listings());
    solutions.retain(|solution| solution.path.extension().unwrap_or_default() == extension);
    assert!(solutions.len() >= 4);
    solutions
}

fn is_in_sample(solution: &Solution) -> bool {
    SAMPLE.iter().any(|path| solution.path == Path::new(path))
}

fn sample_in(extension: &str) -> Vec<Solution> {
    let mut solutions = solutions_in(extension);
    solutions.retain(is_in_sample);
    solutions
}

fn rest_in(extension: &str) -> Vec<Solution> {
    let mut solutions = solutions_in(extension);
    solutions.retain(|solution| !is_in_sample(solution));
    solutions
}

fn assert_repairs(wanted: &Wanted, result: &Value) {
    let mut told = Vec::new();
    for repair in result["repairs"].as_array().unwrap() {
        let kind = repair["kind"].as_str().unwrap().to_owned();
        told.push((kind, repair["line"].as_u64().unwrap() as usize));
    }
    assert!(
        told == wanted.repairs || wanted.allows_any_repairs,
        "{result}"
    );
}

fn assert_failure(solution: &Solution, result: &Value) {
    let wanted = &solution.wanted;
    let mistake = wanted.mistake.as_deref();
    assert_eq!(result["verdict"], wanted.verdict, "{result}");
    assert_eq!(result["mistake"].as_str(), mistake, "{result}");

    let stones: Vec<u64> = serde_json::from_value(result["river"].clone()).unwrap_or_default();
    assert!(stones.len() <= wanted.most_stones, "{result}");
    assert_eq!(stones.is_empty(), wanted.most_stones == 0, "{result}");
    let expected = frog_jump::can_cross(&stones).ok();
    assert_eq!(result["expected"].as_bool(), expected, "{result}");

    if let Some(line) = wanted.error_line {
        let place = format!("{}:{line}", solution.path.file_name().unwrap().display());
        assert!(result["error"].to_string().contains(&place), "{result}");
    }
    if let Ok(near) = serde_json::from_value::<Vec<u64>>(result["right_on"].clone()) {
        assert_eq!(wanted.verdict, "wrong_answer", "{result}");
        assert_eq!(frog_jump::can_cross(&near).ok(), expected, "{result}");
        assert_eq!(near[1], 1, "{result}");
    }
}

fn assert_as_wanted(solution: &Solution, result: &Value) {
    let wanted = &solution.wanted;
    assert_repairs(wanted, result);
    assert_eq!(result["cap"], wanted.cap, "{result}");
    let error = result["error"].to_string();
    for ours in ["frog_jump_", "solution.", "import java.util.function"] {
        assert!(!error.contains(ours), "{result}");
    }

    let verdict = result["verdict"].as_str();
    let remark = wanted.remark.as_deref();
    match wanted.verdict.as_str() {
        "accepted" => assert_eq!(verdict, Some("accepted"), "{result}"),
        "too_new" => assert!(
            verdict == Some("accepted") || verdict.is_none() && error.contains("later"),
            "{result}"
        ),
        "undefined" => assert!(
            matches!(verdict, Some("wrong_answer" | "runtime_error")),
            "{result}"
        ),
        "not_checked" => {
            let reason = remark.expect("a file that is not checked needs a remark");
            assert!(verdict.is_none() && error.contains(reason), "{result}");
            return;
        }
        _ => assert_failure(solution, result),
    }

    let notes = &result["notes"];
    let note_count = notes.as_array().unwrap().len();
    assert_eq!(note_count, usize::from(remark.is_some()), "{result}");
    assert!(notes.to_string().contains(remark.unwrap_or("")), "{result}");
}

/// `first_on_path` is a folder of tools to use in place of the usual ones.
fn check(solutions: &[Solution], tools: &[&str], first_on_path: Option<&Path>) {
    let what = format!("{} solutions with {}", solutions.len(), tools.join(" and "));
    if !has_programs(&what, tools) {
        return;
    }
    let copies = tempfile::tempdir().unwrap();
    let mut judge = command(&["check", "--json", "--no-mend"]);
    judge.current_dir(copies.path());
    for solution in solutions {
        let copy = copies.path().join(&solution.path);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(&copy, &solution.text).unwrap();
        judge.arg(copy);
    }
    if let Some(folder) = first_on_path {
        let mut folders = vec![folder.to_owned()];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        judge.env("PATH", env::join_paths(folders).unwrap());
    }

    let results = finish(&mut judge, b"").json_lines();
    assert_eq!(results.len(), solutions.len());
    for solution in solutions {
        let is_its_own =
            |result: &&Value| Path::new(result["file"].as_str().unwrap()).ends_with(&solution.path);
        assert_as_wanted(solution, results.iter().find(is_its_own).unwrap());
    }
}

#[test]
fn every_mistake_has_a_program_that_gets_its_name_and_a_row_in_the_docs() {
    let root = Path::new(ROOT);
    let docs = fs::read_to_string(root.join("docs/check.md")).unwrap();
    let mut names = Vec::new();
    for file in entries(&root.join("src/check/judge/mistakes/catalogue")) {
        let source = fs::read_to_string(file).unwrap();
        for rest in source.split("::new(\"").skip(1) {
            names.push(rest.split('"').next().unwrap().to_owned());
        }
    }
    assert!(names.contains(&"greedy".to_owned()), "{names:?}");
    let solutions = test_solutions();
    for name in names {
        let gets_it = |solution: &Solution| solution.wanted.mistake.as_ref() == Some(&name);
        assert!(solutions.iter().any(gets_it), "{name}");
        assert!(docs.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_sample_of_python() {
    check(&sample_in("py"), &[PYTHON], None);
}

#[test]
#[ignore = "slow: checks many files in Python"]
fn the_rest_of_python() {
    check(&rest_in("py"), &[PYTHON], None);
}

#[test]
fn a_sample_of_javascript() {
    check(&sample_in("js"), &["node"], None);
}

#[test]
#[ignore = "slow: checks many files in JavaScript"]
fn the_rest_of_javascript() {
    check(&rest_in("js"), &["node"], None);
}

#[test]
fn typescript() {
    check(&solutions_in("ts"), &["node", "esbuild"], None);
}

#[test]
fn a_sample_of_java() {
    check(&sample_in("java"), &["javac"], None);
}

#[test]
#[ignore = "slow: checks many files in Java"]
fn the_rest_of_java() {
    check(&rest_in("java"), &["javac"], None);
}

/// What the files must get depends on AddressSanitizer, which MinGW lacks.
#[cfg(unix)]
#[test]
fn a_sample_of_cpp() {
    check(&sample_in("cpp"), &["g++"], None);
}

#[cfg(unix)]
#[test]
#[ignore = "slow: checks many files in C++"]
fn the_rest_of_cpp() {
    check(&rest_in("cpp"), &["g++"], None);
}

/// As on macOS, where `g++` is a name for this pair.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: builds every file in C++ again"]
fn cpp_with_clang_and_its_library() {
    use std::os::unix::fs::PermissionsExt;
    let tools = tempfile::tempdir().unwrap();
    let script = tools.path().join("g++");
    fs::write(&script, "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n").unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let has_library = entries(Path::new("/usr/include/c++/v1")).next().is_some();
    if crate::support::has_tools(
        "the .cpp solutions with libc++",
        (!has_library).then_some("libc++"),
    ) {
        check(&solutions_in("cpp"), &["clang++"], Some(tools.path()));
    }
}

#[test]
fn rust() {
    check(&solutions_in("rs"), &["rustc"], None);
}

#[test]
fn go() {
    check(&solutions_in("go"), &["go"], None);
}
