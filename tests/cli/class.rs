//! Many files at once, as a teacher has them.

use std::fs;

use frog_jump::check::class::zips;

use crate::desk::{Desk, GREEDY, RIGHT};

const NO_MEMO: &str = include_str!("../../listings/recursion/frog_jump.rs");
const HANGS: &str = "fn can_cross(_: Vec<i32>) -> bool { loop {} }";

fn portable(text: &str) -> String {
    text.replace('\\', "/")
}

#[test]
fn a_folder_gets_a_row_each_in_order_and_a_hang_stops_nothing() {
    let desk = Desk::with(&[
        ("a.rs", HANGS),
        ("b.rs", RIGHT),
        ("c.rs", GREEDY),
        ("notes.txt", ""),
    ]);
    let run = desk.run(&["check", ".", "--jobs", "3"]);
    let starts = [
        "Time limit     ./a.rs  [0,1]",
        "Accepted       ./b.rs  no failure in",
        "Wrong answer   ./c.rs",
        "",
        "3 files: 1 accepted, 2 failed.",
    ];
    let report = portable(&run.stdout);
    assert!(
        report.lines().count() > 5
            && starts
                .iter()
                .zip(report.lines())
                .all(|(start, line)| line.starts_with(start)),
        "{report}"
    );
    let (_, guess) = report
        .split_once("A guess for 1 file: a solution that is greedy")
        .unwrap();
    assert_eq!(guess.lines().nth(1), Some("  ./c.rs"));
    assert_eq!(run.code, 1);
    assert_eq!(desk.run(&["check", ".", "--jobs", "1"]).stdout, run.stdout);
}

#[test]
fn without_a_report_folders_with_nothing_to_run_are_only_named() {
    let desk = Desk::with(&[
        ("01/frog.rs", RIGHT),
        ("01/test_frog.py", "from frog import can_cross"),
        ("01/docs/", ""),
        ("02/frog.ipynb", ""),
        ("03/frog.pdf", ""),
        ("04/", ""),
        ("05.zip", ""),
    ]);
    let run = desk.run(&["check", "."]);
    let (rows, note) = run
        .stdout
        .split_once("Nothing was checked in these")
        .unwrap();
    assert_eq!(
        (
            run.code,
            rows.contains("1 file: 1 accepted, 0 failed."),
            note.lines().count()
        ),
        (0, true, 5),
        "{}",
        run.stdout
    );
    for part in [
        "02: frog.ipynb is a notebook: hand in",
        "03: it holds frog.pdf",
        "04: the folder is empty",
        "05.zip: it is a damaged zip",
    ] {
        assert!(note.contains(part), "{note}");
    }
    let json = desk.run(&["check", ".", "--json"]);
    assert_eq!(
        (
            json.code,
            json.json_lines().len(),
            json.stderr.contains("frog.ipynb")
        ),
        (0, 1, true)
    );

    let named = desk.run(&["check", "04", "missing", "01", "--json"]);
    let verdicts: Vec<_> = named
        .json_lines()
        .iter()
        .map(|line| line["verdict"].to_string())
        .collect();
    assert_eq!(
        (named.code, verdicts.join(" ")),
        (2, r#"null null "accepted""#.to_owned())
    );
    desk.run(&["check", "04"])
        .assert_refused("has no solutions");
}

#[test]
fn a_report_has_a_row_and_a_text_for_everyone_and_overwrites_nothing() {
    let desk = Desk::with(&[
        ("=1+1/frog.rs", GREEDY),
        ("a, b/frog.rs", RIGHT),
        ("c/", ""),
        ("d/frog.rs", NO_MEMO),
        ("é/frog.rs", HANGS),
    ]);
    assert_eq!(
        desk.run(&["check", ".", "--report", "../marks", "--unconfined"])
            .code,
        2
    );
    let sheet = portable(&fs::read_to_string(desk.path("marks/grades.csv")).unwrap());
    let starts = [
        "\u{FEFF}\"submission\",\"grade\",\"verdict\"",
        r#""'=1+1/frog.rs","wrong","Wrong answer","Rust","[0,1,2,3,4,7]","greedy""#,
        r#""a, b/frog.rs","right","Accepted""#,
        r#""c/","not checked","Not checked","","the folder is empty""#,
        r#""d/frog.rs","slow","Time limit""#,
        r#""é/frog.rs","wrong","Time limit""#,
    ];
    assert!(
        sheet.lines().count() == 6
            && starts
                .iter()
                .zip(sheet.split("\r\n"))
                .all(|(start, line)| line.starts_with(start)),
        "{sheet}"
    );
    assert_eq!(desk.count("marks"), 6);
    let feedback = fs::read_to_string(desk.path("marks/01-1-1-frog-rs.txt")).unwrap();
    assert!(
        feedback.starts_with("Wrong answer: =1+1")
            && feedback.contains("is greedy")
            && !feedback.contains('\u{1b}'),
        "{feedback}"
    );

    fs::remove_file(desk.path("marks/grades.csv")).unwrap();
    desk.run(&["check", ".", "--report", "../marks", "--unconfined"])
        .assert_refused("nothing was written");
    assert_eq!(desk.count("marks"), 5);
}

#[test]
fn a_zip_and_an_added_txt_are_read_and_nothing_is_unpacked_to_the_disk() {
    let fenced = format!("```rust\n{RIGHT}```\n");
    let project = zips::pack(&[("frog/frog.rs", GREEDY)]).unwrap();
    let class = [
        ("a/frog.rs.txt", fenced.as_bytes()),
        ("b/frog.zip", &project),
    ];
    let desk = Desk::with(&[]);
    fs::write(desk.path("work/class.zip"), zips::pack(&class).unwrap()).unwrap();

    let run = desk.run(&["check", "class.zip", "--report", "../marks", "--unconfined"]);
    assert_eq!(run.code, 1, "{}", run.stdout);
    let sheet = portable(&fs::read_to_string(desk.path("marks/grades.csv")).unwrap());
    let [heading, a, b] = sheet.lines().collect::<Vec<_>>()[..] else {
        panic!("{sheet}");
    };
    assert!(heading.ends_with(r#""feedback","as_handed_in""#));
    assert!(
        a.starts_with(r#""a/frog.rs.txt","right""#) && a.contains("Markdown fence"),
        "{a}"
    );
    assert!(
        b.starts_with(r#""b/frog.zip/frog/frog.rs","wrong""#) && b.ends_with(r#","""#),
        "{b}"
    );
}

#[test]
fn repairs_are_an_empty_list_for_a_file_that_is_left_alone_or_not_checked() {
    let desk = Desk::with(&[("frog.rs", RIGHT)]);
    let run = desk.run(&["check", "frog.rs", "missing.rs", "--json"]);
    let lines = run.json_lines();
    assert_eq!(lines.len(), 2);
    for line in lines {
        assert_eq!(line["repairs"], serde_json::json!([]), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_broken_link_is_named_and_stops_nothing() {
    let desk = Desk::with(&[("b/frog.rs", RIGHT)]);
    std::os::unix::fs::symlink("nowhere", desk.path("work/a")).unwrap();
    let run = desk.run(&["check", "."]);
    assert!(
        run.stdout.contains("1 accepted") && run.stdout.contains("./a: it is a broken link"),
        "{}",
        run.stdout
    );
}
