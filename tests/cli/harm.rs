//! The judge ends all that it started, and nothing else.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use walkdir::WalkDir;

use crate::desk::{Desk, GREEDY, RIGHT};
use crate::support::finish;

/// It starts a process that leaves its group, on Linux; says who they are, in its own
/// folder; and waits for the file `go`.
const WAITS: &str = r#"
    use std::os::unix::process::CommandExt;
    fn can_cross(_: Vec<i32>) -> bool {
        let mut sleep = std::process::Command::new("sleep");
        if cfg!(target_os = "linux") { sleep.process_group(0); }
        let stray = sleep.arg("600").spawn().unwrap();
        let desk = std::path::PathBuf::from(std::env::var("DESK").unwrap());
        std::fs::write("ids", format!("{} {}\n", std::process::id(), stray.id())).unwrap();
        while !desk.join("go").exists() {}
        true
    }"#;
const ONE_RIVER: [&str; 7] = [
    "check",
    "a.rs",
    "--only",
    "--river",
    "0,1",
    "--time-limit",
    "600",
];

fn eventually(is_done: impl Fn() -> bool) -> bool {
    (0..6_000).any(|_| {
        is_done() || {
            thread::sleep(Duration::from_millis(20));
            false
        }
    })
}

fn signal(name: &str, id: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill -{name} {id}")])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

/// The command, run by a line of shell as `"$@"`.
fn in_shell(desk: &Desk, line: &str, args: &[&str]) -> Command {
    let (judge, mut shell) = (desk.command(args), Command::new("sh"));
    shell
        .args(["-c", line, "sh"])
        .arg(judge.get_program())
        .args(args)
        .current_dir(desk.path("work"))
        .env("DESK", desk.path(""));
    shell.envs(
        judge
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    shell
}

/// The file `ids`, from whichever folder of the judge's the solution runs in.
fn written_ids(desk: &Desk) -> Option<String> {
    let mut files = WalkDir::new(desk.path("temporary")).into_iter().flatten();
    let file = files.find(|file| file.file_name() == "ids")?;
    fs::read_to_string(file.path()).ok()
}

/// Returns once the solution is running, with the numbers of its processes.
fn start_waiting(desk: &Desk, line: &str) -> (Child, String) {
    let judge = in_shell(desk, line, &ONE_RIVER).spawn().unwrap();
    let ids = || written_ids(desk).unwrap_or_default();
    assert!(eventually(|| ids().ends_with('\n')));
    (judge, ids())
}

#[test]
fn no_signal_leaves_a_process_or_a_file() {
    for (name, code) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let desk = Desk::with(&[("a.rs", WAITS)]);
        let (mut judge, ids) = start_waiting(&desk, r#"exec "$@""#);
        assert!(signal(name, &judge.id().to_string()));
        assert_eq!(judge.wait().unwrap().code(), code);
        let is_clean =
            || ids.split_whitespace().all(|id| !signal("0", id)) && desk.count("temporary") == 0;
        assert!(
            if code.is_some() && cfg!(target_os = "linux") {
                is_clean()
            } else {
                eventually(is_clean)
            },
            "{name}"
        );
    }
}

/// Starts a keeper as the judge would, and closes its input as the judge's death would.
fn abandon_a_keeper(desk: &Desk, folder: &Path) {
    let folder = folder.to_str().unwrap();
    let mut keeper = desk.command(&["--keep-for-the-judge", folder, "marker", "true"]);
    assert_eq!(finish(&mut keeper, b"").code, 0);
}

#[test]
fn a_keeper_leaves_a_users_folder() {
    let desk = Desk::with(&[
        ("homework/a.rs", RIGHT),
        ("frog-jump-a1B2c3/a.rs", RIGHT),
        ("frog-jump-marked/a.rs", RIGHT),
        ("frog-jump-marked/made-by-the-judge", ""),
    ]);
    let link = desk.path("temporary/frog-jump-linked");
    symlink(desk.path("work/homework"), &link).unwrap();

    for folder in [
        desk.path("work/homework"),
        desk.path("work/frog-jump-a1B2c3"),
        desk.path("work/frog-jump-marked"),
        link.join(""),
        link,
    ] {
        abandon_a_keeper(&desk, &folder);
        assert!(folder.join("a.rs").exists(), "{}", folder.display());
    }
}

#[test]
fn a_keeper_removes_the_scratch_folder_but_no_copy_of_it_or_link_to_it() {
    let desk = Desk::with(&[("a.rs", WAITS)]);
    let (mut judge, _) = start_waiting(&desk, r#"exec "$@""#);
    let mut temporary_files = fs::read_dir(desk.path("temporary")).unwrap();
    let scratch = temporary_files.next().unwrap().unwrap().path();
    let mark = fs::read(scratch.join("made-by-the-judge")).unwrap();
    fs::write(desk.path("go"), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));

    let copy = desk.path("work").join(scratch.file_name().unwrap());
    fs::create_dir(&copy).unwrap();
    fs::write(copy.join("made-by-the-judge"), mark).unwrap();
    abandon_a_keeper(&desk, &copy);
    assert!(copy.exists());

    // The mark names this path, but a link stands there now.
    symlink(&copy, &scratch).unwrap();
    for link in [&scratch, &scratch.join("")] {
        abandon_a_keeper(&desk, link);
        assert!(link.join("made-by-the-judge").exists());
    }

    fs::remove_file(&scratch).unwrap();
    fs::rename(&copy, &scratch).unwrap();
    abandon_a_keeper(&desk, &scratch);
    assert!(!scratch.exists());
}

#[test]
fn under_nohup_it_goes_on() {
    let desk = Desk::with(&[("a.rs", WAITS)]);
    let (mut judge, _) = start_waiting(&desk, r#"trap "" HUP; exec "$@""#);
    assert!(signal("HUP", &judge.id().to_string()));
    fs::write(desk.path("go"), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn a_child_that_it_did_not_start_lives() {
    let desk = Desk::with(&[("a.rs", GREEDY)]);
    let run = finish(
        &mut in_shell(
            &desk,
            r#"sleep 600 >/dev/null 2>&1 & echo $! >&2; exec "$@""#,
            &["check", "a.rs"],
        ),
        b"",
    );
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", run.stderr.trim()])
        .output()
        .unwrap()
        .stdout;
    signal("KILL", run.stderr.trim());
    assert_eq!((run.code, state.trim_ascii().first()), (1, Some(&b'S')));
}

#[test]
fn a_closed_pipe_leaves_the_verdict_in_the_exit_code() {
    let desk = Desk::with(&[("a.rs", RIGHT), ("b.rs", GREEDY)]);
    let mut judge = desk.command(&["check", "."]).spawn().unwrap();
    drop(judge.stdout.take());
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}

#[test]
fn a_tool_that_fails_for_want_of_room_is_not_believed() {
    let desk = Desk::with(&[("a.rs", RIGHT)]);
    // A limit on the size of files stands in for a full disk.
    let line = r#"trap "" XFSZ; ulimit -f 100; exec "$@""#;
    finish(&mut in_shell(&desk, line, &["check", "a.rs"]), b"").assert_refused("free some space");
}

#[test]
fn a_childs_memory_is_counted() {
    let source = r#"
        fn can_cross(_: Vec<i32>) -> bool {
            std::process::Command::new("awk").arg("BEGIN { s = \"x\"; while (n++ < 27) s = s s; while (1) n++ }").status().is_ok()
        }"#;
    let run = Desk::with(&[("a.rs", source)]).run(&[
        "check",
        "a.rs",
        "--only",
        "--river",
        "0,1",
        "--memory-limit",
        "32",
        "--time-limit",
        "20",
    ]);
    assert!(run.stdout.starts_with("Memory limit"), "{}", run.stdout);
}
