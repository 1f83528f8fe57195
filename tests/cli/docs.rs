//! Each `$ frog-jump …` in the docs prints what the docs show.

use std::fs;
use std::path::Path;

use crate::support::{ROOT, command, finish, has_programs};

/// The toolchain's version and the times differ from machine to machine.
fn without_version(text: &str) -> Vec<&str> {
    let steady = text.lines().filter(|line| !line.ends_with(" s allowed"));
    steady
        .map(|line| line.split(" (Python ").next().unwrap())
        .collect()
}

#[test]
fn examples_are_true() {
    let (root, desk) = (Path::new(ROOT), tempfile::tempdir().unwrap());
    fs::copy(
        root.join("tests/solutions/wrong_answer/remembers_the_stone.py"),
        desk.path().join("frog.py"),
    )
    .unwrap();
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let text: String = pages
        .filter(|page| page.extension().unwrap() == "md")
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();

    let blocks = text
        .split("```console")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("\n$ frog-jump ").skip(1))
        .collect();
    assert!(examples.len() >= 6);
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap();
        if line.contains("frog.py") && !has_programs("the README's check", &["python3"]) {
            continue;
        }
        let args = shlex::split(line).unwrap();
        let run = finish(command(&[]).args(args).current_dir(desk.path()), b"");
        assert_eq!(
            without_version(&(run.stdout + &run.stderr)),
            without_version(shown),
            "{line}"
        );
    }
}
