use std::fs;

use frog_jump::{Family, River};

use crate::support::{PYTHON, has_programs, run};

#[test]
fn the_help_describes_every_family() {
    let help = run(&["gen", "-h"]).stdout;
    assert!(
        Family::all()
            .iter()
            .all(|family| help.contains(family.description())),
        "{help}"
    );
}

#[test]
fn sizes_past_the_limits_are_refused() {
    run(&["gen", "solid", "0"]).assert_refused("no stones");
    run(&["gen", "solid", "1000001"]).assert_refused("1,000,000");
}

#[test]
fn a_suite_is_balanced_and_overwrites_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new");
    let args = ["gen", "--suite", folder.to_str().unwrap()];
    assert_eq!(run(&args).code, 0);
    let read = |number: usize, ending| {
        fs::read_to_string(folder.join(format!("{number:02}.{ending}"))).unwrap()
    };
    let pairs = fs::read_dir(&folder).unwrap().count() / 2;
    let mut crossable = 0;
    for number in 1..=pairs {
        let river: River = read(number, "in").parse().unwrap();
        assert_eq!(
            (read(number, "in"), read(number, "out")),
            (format!("{river}\n"), format!("{}\n", river.can_cross()))
        );
        crossable += usize::from(river.can_cross());
    }
    assert!(
        pairs >= 100 && pairs == 2 * crossable,
        "{crossable} of {pairs}"
    );

    fs::remove_file(folder.join("01.in")).unwrap();
    fs::write(folder.join("50.out"), "mine").unwrap();
    run(&args).assert_refused("nothing was written");
    assert!(read(50, "out") == "mine" && !folder.join("01.in").exists());
}

#[test]
fn the_suite_exposes_faults_that_few_rivers_show() {
    if !has_programs("the suite's reach", &[PYTHON, "node"]) {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    let suite = scratch.path().join("suite");
    assert_eq!(run(&["gen", "--suite", suite.to_str().unwrap()]).code, 0);
    let mut rivers = String::new();
    for entry in fs::read_dir(&suite).unwrap() {
        let file = entry.unwrap().path();
        if file.extension().is_some_and(|ending| ending == "in") {
            rivers += &fs::read_to_string(file).unwrap();
        }
    }
    let all = scratch.path().join("all.txt");
    fs::write(&all, rivers).unwrap();

    for name in [
        "walks_backwards.py",
        "key_times_1000.py",
        "looks_back_50.py",
        "gives_up_after_30_unreached.py",
        "looks_back_20.py",
        "keeps_three_fastest.py",
        "positions_in_16_bits.js",
    ] {
        let file = format!("tests/solutions/wrong_answer/{name}");
        let all = all.to_str().unwrap();
        let results = run(&["check", &file, "--json", "--only", "-f", all]).json_lines();
        let calls = results[0]["calls"].as_array().unwrap();
        let is_exposed = calls.iter().any(|call| call["verdict"] == "wrong_answer");
        assert!(is_exposed, "{name}");
    }
}
