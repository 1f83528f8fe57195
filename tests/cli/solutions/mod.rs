//! Every file in `tests/solutions`, and every listing of the page, gets its verdict.
//! `mistakes.rs` sees to those in `listings/mistakes`.

mod listed;

use std::fs;
use std::path::{Path, PathBuf};

use listed::{CAPS, FAULTS, REMARKS, REPAIRED_BY_SOME, REPAIRS};
use serde_json::{Value, json};

use crate::support::{PYTHON, ROOT, command, finish, has_programs};

fn assert_repairs_as_listed(name: &str, result: &Value) {
    let repairs = result["repairs"].as_array().unwrap().iter();
    let told: Vec<String> = repairs
        .map(|repair| format!("{} {}", repair["kind"].as_str().unwrap(), repair["line"]))
        .collect();
    let listed = REPAIRS
        .iter()
        .find(|listed| listed.0 == name)
        .map_or("", |listed| listed.1);
    assert!(
        told.join(", ") == listed || REPAIRED_BY_SOME.contains(&name),
        "{result}"
    );
}

fn assert_cap_as_listed(name: &str, result: &Value) {
    let listed = CAPS.iter().find(|listed| listed.0 == name);
    let cap = listed.map(|&(_, measure, wrong_from)| {
        json!({"measure": measure, "right_up_to": wrong_from - 1, "wrong_from": wrong_from})
    });
    assert_eq!(result["cap"], json!(cap), "{name}");
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
}

fn assert_as_listed(result: &Value) {
    let file = Path::new(result["file"].as_str().unwrap());
    let [name, folder] =
        [file, file.parent().unwrap()].map(|path| path.file_name().unwrap().to_str().unwrap());
    let remark = REMARKS
        .iter()
        .find(|remark| remark.0 == name)
        .map(|remark| remark.1);
    let verdict = result["verdict"].as_str();
    assert_repairs_as_listed(name, result);
    assert_cap_as_listed(name, result);
    let error = result["error"].to_string();
    for ours in ["frog_jump_", "solution.", "import java.util.function"] {
        assert!(!error.contains(ours), "{result}");
    }
    match folder {
        "accepted" | "listings" | "memo" => assert_eq!(verdict, Some("accepted"), "{result}"),
        "recursion" => {
            assert_eq!(
                [&result["verdict"], &result["mistake"]],
                ["time_limit", "no_memo"],
                "{result}"
            )
        }
        "too_new" => assert!(
            verdict == Some("accepted")
                || verdict.is_none() && result["error"].to_string().contains("later"),
            "{result}"
        ),
        "undefined" => assert!(
            matches!(verdict, Some("wrong_answer" | "runtime_error")),
            "{result}"
        ),
        "not_checked" => {
            return assert!(
                verdict.is_none() && result["error"].to_string().contains(remark.unwrap()),
                "{result}"
            );
        }
        _ => {
            let &(_, most_stones, mistake, line) =
                FAULTS.iter().find(|fault| fault.0 == name).expect(name);
            let stones: Vec<u64> =
                serde_json::from_value(result["river"].clone()).unwrap_or_default();
            assert_eq!(
                (verdict, result["mistake"].as_str()),
                (Some(folder), mistake),
                "{result}"
            );
            assert!(
                stones.len() <= most_stones && stones.is_empty() == (most_stones == 0),
                "{result}"
            );
            assert_eq!(
                result["expected"].as_bool(),
                frog_jump::can_cross(&stones).ok()
            );
            assert!(
                line.is_none_or(|line| result["error"]
                    .to_string()
                    .contains(&format!("{name}:{line}"))),
                "{result}"
            );
            let is_ever_right = !matches!(mistake, Some("inverted" | "not_a_boolean"));
            assert_eq!(
                result["right_on"].is_array(),
                folder == "wrong_answer" && is_ever_right,
                "{result}"
            );
        }
    }
    assert_eq!(
        result["notes"].as_array().unwrap().len(),
        usize::from(remark.is_some()),
        "{result}"
    );
    assert!(
        result["notes"].to_string().contains(remark.unwrap_or("")),
        "{result}"
    );
}

/// `first_on_path` is a folder of tools to use in place of the usual ones.
fn check_language(extension: &str, tools: &[&str], first_on_path: Option<&Path>) {
    if !has_programs(
        &format!("the .{extension} solutions with {}", tools.join(" and ")),
        tools,
    ) {
        return;
    }
    let root = Path::new(ROOT);
    let folders = entries(&root.join("tests/solutions"))
        .chain(["listings", "listings/memo", "listings/recursion"].map(|folder| root.join(folder)));
    let files: Vec<_> = folders
        .flat_map(|folder| entries(&folder))
        .filter(|file| file.extension().is_some_and(|own| own == extension))
        .collect();
    let usual_path = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths(
        first_on_path
            .map(Path::to_owned)
            .into_iter()
            .chain(std::env::split_paths(&usual_path)),
    )
    .unwrap();
    let results = finish(
        command(&["check", "--json"]).args(&files).env("PATH", path),
        b"",
    )
    .json_lines();
    assert!(files.len() >= 4 && results.len() == files.len());
    results.iter().for_each(assert_as_listed);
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
    for name in names {
        assert!(FAULTS.iter().any(|fault| fault.2 == Some(&name)), "{name}");
        assert!(docs.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn python() {
    check_language("py", &[PYTHON], None);
}

#[test]
fn javascript() {
    check_language("js", &["node"], None);
}

#[test]
fn typescript() {
    check_language("ts", &["node", "esbuild"], None);
}

#[test]
fn java() {
    check_language("java", &["javac"], None);
}

/// What the files must get depends on AddressSanitizer, which MinGW lacks.
#[cfg(unix)]
#[test]
fn cpp() {
    check_language("cpp", &["g++"], None);
}

/// As on macOS, where `g++` is a name for this pair.
#[cfg(target_os = "linux")]
#[test]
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
        check_language("cpp", &["clang++"], Some(tools.path()));
    }
}

#[test]
fn rust() {
    check_language("rs", &["rustc"], None);
}

#[test]
fn go() {
    check_language("go", &["go"], None);
}
