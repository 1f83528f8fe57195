//! The judge's own behaviour. Rust solutions are used where any language would do, as Rust is always here.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{ROOT, Run, command, finish, has_tools, one_at_a_time};

const RIGHT: &str = include_str!("../../listings/frog_jump.rs");
const GREEDY: &str = include_str!("../solutions/wrong_answer/greedy.rs");

/// A user's folder, with the places for temporary files and the cache beside it.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        ["work", "temporary"].iter().for_each(|folder| fs::create_dir(desk.0.path().join(folder)).unwrap());
        files.iter().for_each(|(name, text)| fs::write(desk.0.path().join("work").join(name), text).unwrap());
        desk
    }

    fn command(&self, args: &[&str]) -> Command {
        let (mut command, root) = (command(args), self.0.path());
        command
            .current_dir(root.join("work"))
            .env("TMPDIR", root.join("temporary"))
            .env("XDG_CACHE_HOME", root.join("cache"));
        command
    }

    fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.0.path().join(folder)).unwrap().count()
    }

    fn run(&self, args: &[&str]) -> Run {
        let _turn = one_at_a_time();
        let files = self.count("work");
        let run = finish(&mut self.command(args), b"");
        assert_eq!((self.count("work"), self.count("temporary")), (files, 0));
        run
    }

    /// Runs the command that a report gives for trying again.
    fn try_again(&self, report: &str) -> Run {
        let line =
            report.lines().find_map(|line| line.strip_prefix("Try it again:  frog-jump ")).expect(report);
        self.run(&shlex::split(line).unwrap().iter().map(String::as_str).collect::<Vec<_>>())
    }
}

#[test]
fn odd_names_and_windows_files_work_and_the_report_can_be_replayed() {
    let name = "-青蛙 'a' $(b); c.rs";
    let desk = Desk::with(&[(name, &format!("\u{FEFF}{}", GREEDY.replace('\n', "\r\n")))]);
    let report = desk.run(&["check", "--", name]).stdout;
    assert!(
        report.contains(
            "  stones    [0,1,2,3,4,7]\n  expected  true, by 0 → 1 → 2 → 4 → 7\n  yours     false\n"
        ),
        "{report}"
    );
    assert!(desk.try_again(&report).stdout.contains("This is your own river"));
}

#[test]
fn the_report_says_where_its_river_came_from() {
    let desk = Desk::with(&[("greedy.rs", GREEDY)]);
    let origin = |river| {
        let result = desk.run(&["check", "greedy.rs", "--json", "--river", river]).json_lines().remove(0);
        (result["origin"].clone(), result["river"].as_array().unwrap().len())
    };
    assert_eq!(origin("0..4,7,2000..2900").0, "judge");
    assert_eq!(origin("0..4,7,10,13,16,19"), (json!("shrunk_from_yours"), 6));
    assert_eq!(origin("0,1,3,6,8,9,11,15").1, 6);
}

#[test]
fn kept_state_is_shrunk_to_two_small_calls() {
    let keeps_first_answer = RIGHT.replace("pub fn can_cross", "pub fn solve")
        + "static FIRST: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
           fn can_cross(stones: Vec<i32>) -> bool { *FIRST.get_or_init(|| Solution::solve(stones)) }";
    let desk = Desk::with(&[("a.rs", &keeps_first_answer)]);
    let report = desk.run(&["check", "a.rs", "--river", "0..60", "--river", "0..50,99"]).stdout;
    assert!(report.contains("  after     [0,1]\n  stones    [0,2]\n"), "{report}");
    assert!(desk.try_again(&report).stdout.starts_with("Kept state"));
}

#[test]
fn a_long_river_is_saved_outside_the_users_folder() {
    let desk = Desk::with(&[("capped.rs", &RIGHT.replace("..=k + 1", "..=(k + 1).min(300)"))]);
    let report = desk.run(&["check", "capped.rs"]).stdout;
    assert!(report.contains("(302 stones)") && report.contains("caps jumps at 300"), "{report}");
    assert_eq!(desk.count("cache/frog-jump"), 1);
    assert!(desk.try_again(&report).stdout.contains("(302 stones)"));
}

#[test]
fn prints_are_those_of_the_failing_river_and_stay_text() {
    let source = "fn can_cross(stones: Vec<i32>) -> bool { print!(\"\\x1b[2J{stones:?}\"); stones[1] == 1 }";
    let report = Desk::with(&[("a.rs", source)]).run(&["check", "a.rs"]).stdout;
    assert!(report.contains("  printed   \u{FFFD}[2J[0, 1, 4]\n"), "{report}");
}

#[test]
fn a_folder_gets_a_row_each_and_a_hang_stops_nothing() {
    let hangs = "fn can_cross(_: Vec<i32>) -> bool { loop {} }";
    let desk = Desk::with(&[("a.rs", hangs), ("b.rs", RIGHT), ("c.rs", GREEDY), ("notes.txt", "")]);
    let run = desk.run(&["check", "."]);
    let starts = [
        "Time limit     ./a.rs  [0,1]",
        "Accepted       ./b.rs  no failure in",
        "Wrong answer   ./c.rs",
        "",
        "3 files: 1 accepted, 2 failed.",
    ];
    assert!(
        starts.iter().zip(run.stdout.lines()).all(|(start, line)| line.starts_with(start)),
        "{}",
        run.stdout
    );
    assert!(run.stdout.contains("A guess for ./c.rs:\n  it is greedy"));
    assert_eq!(run.code, 1);
}

#[test]
fn what_cannot_be_checked_is_explained() {
    let desk = Desk::with(&[
        ("other.rs", "// fn can_cross(stones: Vec<i32>) {}\nfn solve() {}"),
        ("a.rb", ""),
        ("b.rs", RIGHT),
    ]);
    desk.run(&["check", "other.rs"]).assert_refused("Looked for canCross or can_cross");
    desk.run(&["check", "a.rb"]).assert_refused(".py, .js");
    desk.run(&["check", "missing.py"]).assert_refused("cannot read missing.py");
    desk.run(&["check", "b.rs", "--river", "0,3,2"]).assert_refused("2 comes after 3");
    desk.run(&["check", "b.rs", "--river", "0,2147483648"]).assert_refused("32-bit");
    desk.run(&["check", "b.rs", "--time-limit", "nan"]).assert_refused("number of seconds");
    finish(desk.command(&["check", "b.rs"]).env("PATH", ""), b"").assert_refused("rustup.rs");

    let mixed = desk.run(&["check", "--json", "a.rb", "b.rs"]);
    let verdicts: Vec<_> = mixed.json_lines().iter().map(|line| line["verdict"].clone()).collect();
    assert_eq!((mixed.code, verdicts), (2, vec![json!(null), json!("accepted")]));
}

#[test]
fn garbage_from_earlier_calls_is_no_failure() {
    let leaks = RIGHT.replace("let last =", "std::hint::black_box(vec![1_u8; 8 << 20].leak()); let last =");
    assert_eq!(Desk::with(&[("a.rs", &leaks)]).run(&["check", "a.rs", "--memory-limit", "64"]).code, 0);
}

#[test]
fn python_leaves_no_cache_beside_a_helper() {
    if has_tools("a Python solution with a helper", which::which("python3").is_err().then_some("python3")) {
        let listing = fs::read_to_string(Path::new(ROOT).join("listings/frog_jump.py")).unwrap();
        let solution = "import helper\ndef can_cross(stones): return helper.Solution().canCross(stones)";
        assert_eq!(
            Desk::with(&[("helper.py", &listing), ("a.py", solution)]).run(&["check", "a.py"]).code,
            0
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_process_or_file() {
    let source = r#"
        use std::os::unix::process::CommandExt;
        fn can_cross(_: Vec<i32>) -> bool {
            let stray = std::process::Command::new("sleep").arg("60").process_group(0).spawn().unwrap();
            std::fs::write(std::env::var("IDS").unwrap(), format!("{} {}", std::process::id(), stray.id())).unwrap();
            loop {}
        }"#;
    let desk = Desk::with(&[("a.rs", source)]);
    let id_file = desk.0.path().join("ids");
    let mut judge =
        desk.command(&["check", "a.rs", "--time-limit", "60"]).env("IDS", &id_file).spawn().unwrap();
    let ids = loop {
        assert!(judge.try_wait().unwrap().is_none());
        match fs::read_to_string(&id_file) {
            Ok(ids) if !ids.is_empty() => break ids,
            _ => std::thread::sleep(std::time::Duration::from_millis(20)),
        }
    };
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap().success()
    );
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(ids.split(' ').all(|id| !Path::new("/proc").join(id).exists()));
    assert_eq!(desk.count("temporary"), 0);
}
