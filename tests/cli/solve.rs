use std::io::Read;

use serde_json::json;

use crate::support::{command, finish, run};

#[test]
fn json_has_a_line_for_each_river() {
    let answer = run(&[
        "solve",
        "--json",
        "--count",
        "[0,1,3,5,6,8,12,17]",
        "[0,1,2,3,4,8,9,11]",
        "[0]",
    ]);
    assert_eq!(answer.code, 0);
    assert_eq!(
        answer.json_lines(),
        [
            json!({"stone_count": 8, "last_stone": 17, "can_cross": true, "furthest": 17, "route": [0, 1, 3, 5, 8, 12, 17], "routes": "1"}),
            json!({"stone_count": 8, "last_stone": 11, "can_cross": false, "furthest": 4, "route": null, "routes": "0"}),
            json!({"stone_count": 1, "last_stone": 0, "can_cross": true, "furthest": 0, "route": [0], "routes": "1"}),
        ]
    );
}

#[test]
fn quiet_has_the_same_verdicts_counts_and_limits() {
    let quiet = |text: &str| finish(&mut command(&["solve", "-q"]), text.as_bytes());
    assert_eq!(
        quiet("3\n3\n0 1 3\n2\n0 2\n1\n0").stdout,
        "true\nfalse\ntrue\n"
    );
    quiet("[0,1] [0,2] [0,3,2]").assert_refused("2 comes after 3");
    quiet(&"0,2..1000000\n".repeat(21)).assert_refused("20,000,000 stones");
}

#[test]
fn each_kind_of_dead_end_is_explained() {
    for (river, reason) in [
        (
            "0 2",
            "Its first jump must be 1. The next stone, 2, is 2 away.",
        ),
        (
            "0..4 8",
            "a jump of 1 or 2, so it can jump 3 at most. The next stone, 8, is 4 away.",
        ),
        (
            "0 1 3 6 10 11 20",
            "a jump of 4, so it can jump 3, 4 or 5. There is no stone at 13, 14 or 15.",
        ),
    ] {
        let answer = run(&["solve", river]);
        assert!(
            answer.stdout.starts_with("No: ") && answer.stdout.contains(reason),
            "{}",
            answer.stdout
        );
    }
}

#[test]
fn long_routes_fit_the_screen_without_colour() {
    let answer = run(&["solve", "0..99999"]).stdout;
    assert!(
        answer.lines().all(|line| line.chars().count() <= 80),
        "{answer}"
    );
    assert!(answer.contains("→ … →") && answer.contains("→ 99999\n") && !answer.contains('\u{1b}'));
}

#[test]
fn encodings_read_the_same() {
    let text = "\u{FEFF}Stones\r\n0\r\n1\r\n3\r\n0\r\n2\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big, b"\xDCbung\n0 1 3\n0 2"] {
        assert_eq!(
            finish(&mut command(&["solve", "-q"]), bytes).stdout,
            "true\nfalse\n"
        );
    }
}

#[test]
fn a_late_fault_leaves_no_output() {
    let answer = finish(&mut command(&["solve"]), b"[0,1]\n[0,1,5,3]");
    answer.assert_refused("3 comes after 5");
    assert!(
        answer
            .stderr
            .ends_with("line 2, column 8\n  [0,1,5,3]\n         ^\n"),
        "{}",
        answer.stderr
    );
    run(&["solve", "--fewest", "[0,1]", "[0..20000]"]).assert_refused("river 2 has 20,001 stones");
}

#[test]
fn an_error_in_a_long_line_is_short() {
    let text: String = (0..100_000)
        .map(|position| format!("{},", position % 90_000))
        .collect();
    let answer = finish(&mut command(&["solve"]), text.as_bytes());
    answer.assert_refused("0 comes after 89999");
    assert!(answer.stderr.len() < 250);
}

#[test]
fn mistakes_on_the_command_line_get_advice() {
    run(&["solve", "Cargo.toml"]).assert_refused("put -f before it");
    run(&["solve", "-f", "no-such-file"]).assert_refused("cannot read no-such-file");
    run(&["solve", "0", "-1"]).assert_refused("-1 is negative");
    run(&["solve"]).assert_refused("no stones");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    run(&["solve", "-f", file.path().to_str().unwrap()]).assert_refused("256 MiB");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let rivers = "[0..40]".repeat(5_000);
    for args in [
        &["gen", "solid", "1000000"][..],
        &["solve", &rivers],
        &["solve", "--json", &rivers],
    ] {
        let mut child = command(args).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}

#[test]
fn help_version_and_completions() {
    assert!(run(&["solve", "--help"]).stdout.contains("Examples:"));
    assert_eq!(
        run(&["--version"]).stdout,
        concat!("frog-jump ", env!("CARGO_PKG_VERSION"), "\n")
    );
    assert!(run(&["completions", "bash"]).stdout.contains("--fewest"));
}
