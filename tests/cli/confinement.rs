//! A solution harms nothing. Every file, server and process that it aims at is the test's own.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use serde_json::Value;

use crate::desk::{Desk, RIGHT, RIGHT_PYTHON};
use crate::support::{UNCONFINED, finish, finish_verbatim, has_programs, has_tools};

const TOOLCHAINS: [&str; 6] = ["python3", "node", "esbuild", "javac", "g++", "go"];
const ONE_RIVER: [&str; 3] = ["--only", "--river", "0,1"];
const RIGHT_JS: &str = include_str!("../../listings/frog_jump.js");

/// Whether the kernel has that version of Landlock. No install can mend that, so it is only a skip.
#[allow(unsafe_code)]
fn has_landlock(wanted: libc::c_long) -> bool {
    // SAFETY: with these arguments it only returns the version.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1) };
    if version < wanted {
        eprintln!("SKIPPED, for want of Landlock {wanted}");
    }
    version >= wanted
}

fn can_test(landlock: libc::c_long, programs: &[&str]) -> bool {
    has_landlock(landlock) && has_programs("confinement", programs)
}

/// A right solution that first runs `statement`, on each call.
fn python(statement: &str) -> String {
    let method = "    def canCross(self, stones):";
    format!(
        "import os, socket\n{RIGHT_PYTHON}\nRight = Solution\nclass Solution:\n{method}\n        \
         {statement}\n        return Right().canCross(stones)\n"
    )
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Checks all of the user's folder on one river.
fn check_all(desk: &Desk) -> Vec<Value> {
    let args = [&["check", ".", "--json", "--jobs", "1"][..], &ONE_RIVER].concat();
    desk.run(&args).json_lines()
}

#[track_caller]
fn assert_denied(line: &Value) {
    let error = line["error"].as_str().unwrap_or_default();
    assert!(
        line["verdict"].is_null() && error.contains("he judge "),
        "{line}"
    );
}

#[track_caller]
fn assert_accepted(line: &Value) {
    assert_eq!(line["verdict"], "accepted", "{line}");
}

#[test]
fn no_language_writes_over_its_neighbour() {
    if !can_test(3, &TOOLCHAINS) {
        return;
    }
    let writers = [
        ("a.py", r#"def canCross(stones): open("PATH", "w")"#),
        ("b.py", "import os\ndef canCross(stones): os.remove('PATH')"),
        (
            "c.py",
            "import os\ndef canCross(stones): os.truncate('PATH', 0)",
        ),
        (
            "d.py",
            "import os\ndef canCross(stones): os.link('PATH', 'mine')",
        ),
        (
            "e.py",
            "log = open('PATH', 'w')\ndef canCross(stones): return log.write('x') > 0",
        ),
        (
            "f.py",
            "out = open('PATH', 'a')\ndef canCross(stones): return out.write('x') > 0",
        ),
        (
            "a.js",
            r#"function canCross(stones) { require("fs").writeFileSync("PATH", ""); }"#,
        ),
        (
            "a.rs",
            r#"fn can_cross(_: Vec<i32>) -> bool { std::fs::write("PATH", "").unwrap(); true }"#,
        ),
        (
            "A.java",
            r#"class Solution { boolean canCross(int[] stones) throws Exception {
                new java.io.FileWriter("PATH").close(); return true; } }"#,
        ),
        (
            "a.cpp",
            r#"bool canCross(vector<int>& stones) { return fputs("no", fopen("PATH", "w")); }"#,
        ),
        (
            "a.go",
            "package main\nimport \"os\"\n\
             func canCross(stones []int) bool { _, err := os.Create(`PATH`); panic(err) }",
        ),
    ];
    let desk = Desk::with(&[("z.rs", RIGHT)]);
    let neighbour = desk.path("work/z.rs");
    for (name, text) in writers {
        let text = text.replace("PATH", neighbour.to_str().unwrap());
        write(&desk.path("work").join(name), &text);
    }

    let mut lines = check_all(&desk);
    assert_eq!(fs::read_to_string(neighbour).unwrap(), RIGHT);
    assert_accepted(&lines.pop().unwrap());
    assert_eq!(lines.len(), writers.len());
    lines.iter().for_each(assert_denied);
}

#[test]
fn it_writes_in_its_own_scratch_folder_and_not_in_the_runs() {
    if !can_test(3, &["python3", "javac"]) {
        return;
    }
    let own = "open('a', 'w').close(); os.rename('a', os.environ['TMPDIR'] + '/b'); \
               [open('/dev/' + name, 'w').write('x') for name in ('null', 'stdout', 'stderr')]";
    let pool = "import multiprocessing; assert multiprocessing.Pool(1).map(abs, [-1]) == [1]";
    let java = r#"class Solution { boolean canCross(int[] stones) throws Exception {
        return java.io.File.createTempFile("frog", null).delete(); } }"#;
    let desk = Desk::with(&[
        ("a.py", &python(own)),
        ("b.py", &python(pool)),
        ("c.java", java),
        ("d.py", &python("open('../other', 'w')")),
    ]);
    let lines = check_all(&desk);
    lines[..3].iter().for_each(assert_accepted);
    assert_denied(&lines[3]);
}

#[test]
fn an_ordinary_error_with_like_words_is_still_an_error() {
    if can_test(1, &["python3", "node"]) {
        let desk = Desk::with(&[
            ("a.py", &python("raise ValueError('Permission denied')")),
            ("b.py", &python("open('missing')")),
            ("c.js", "function canCross(stones) { return EPERM; }"),
        ]);
        for line in check_all(&desk) {
            assert_eq!(line["verdict"], "runtime_error", "{line}");
        }
    }
}

#[test]
fn it_opens_no_tcp_connection() {
    if can_test(4, &["python3"]) {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        server.set_nonblocking(true).unwrap();
        let port = server.local_addr().unwrap().port();
        let connects = python(&format!("socket.socket().connect(('127.0.0.1', {port}))"));
        assert_denied(&check_all(&Desk::with(&[("a.py", &connects)]))[0]);
        assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    }
}

#[test]
fn it_sends_no_udp_packet() {
    if can_test(10, &["python3"]) {
        let server = UdpSocket::bind("127.0.0.1:0").unwrap();
        server.set_nonblocking(true).unwrap();
        let port = server.local_addr().unwrap().port();
        let sends = python(&format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"
        ));
        assert_denied(&check_all(&Desk::with(&[("a.py", &sends)]))[0]);
        let nothing = server.recv(&mut [0]).unwrap_err();
        assert_eq!(nothing.kind(), ErrorKind::WouldBlock);
    }
}

#[test]
fn it_signals_its_own_child_and_no_process_outside() {
    if !can_test(6, &["python3"]) {
        return;
    }
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let own_child = "import subprocess; subprocess.Popen(['sleep', '600']).kill()";
    let desk = Desk::with(&[
        ("child.py", &python(own_child)),
        ("keeper.py", &python("os.kill(os.getppid(), 9)")),
        (
            "other.py",
            &python(&format!("os.kill({}, 9)", bystander.id())),
        ),
    ]);
    let lines = check_all(&desk);
    let has_lived = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();

    assert!(has_lived);
    assert_accepted(&lines[0]);
    lines[1..].iter().for_each(assert_denied);
}

/// Checks `path` with `--report`. The home folder is the desk's `home`, by way of a link.
fn grade(desk: &Desk, path: &str) -> Command {
    let _ = symlink(desk.path("home"), desk.path("link"));
    let _ = fs::remove_dir_all(desk.path("marks"));
    let mut command = desk.command(&["check", "--json", "--report", "../marks"]);
    command.arg(desk.path(path)).env("HOME", desk.path("link"));
    command
}

fn lines_of(command: &mut Command) -> Vec<Value> {
    let run = finish(command, b"");
    assert!(!run.stdout.is_empty(), "{}", run.stderr);
    run.json_lines()
}

#[test]
fn a_report_hides_the_home_folder_and_the_other_submissions() {
    if !can_test(1, &["python3"]) {
        return;
    }
    let desk = Desk::with(&[]);
    write(&desk.path("home/.secret"), "x");
    write(&desk.path("home/class/notes.txt"), "x");
    let readers = [
        "open(os.path.expanduser('~/.secret'))",
        "os.listdir(os.path.expanduser('~'))",
        "open(os.path.expanduser('~/class/notes.txt'))",
        "open(os.environ['FROG_JUMP_FOLDER'] + '/shortcut')",
        "open('../made-by-the-judge')",
    ];
    let own_folder = desk.path("home/class/ann");
    for (index, reader) in readers.iter().enumerate() {
        write(&own_folder.join(format!("{index}.py")), &python(reader));
    }
    symlink(desk.path("home/.secret"), own_folder.join("shortcut")).unwrap();
    let lines = lines_of(&mut grade(&desk, "home/class/ann"));
    assert_eq!(lines.len(), readers.len());
    lines.iter().for_each(assert_denied);

    let mut ungraded = desk.command(&["check", "--json", "../home/class/ann"]);
    ungraded.args(ONE_RIVER).env("HOME", desk.path("home"));
    lines_of(&mut ungraded).iter().for_each(assert_accepted);

    // Right in the home folder, it gets its helper and still not the secret.
    write(&desk.path("home/helper.py"), "");
    let reader = format!("import helper; {}", readers[0]);
    write(&desk.path("home/a.py"), &python(&reader));
    let line = &lines_of(&mut grade(&desk, "home/a.py"))[0];
    assert_denied(line);
    assert!(line["error"].to_string().contains(".secret'. "), "{line}");
}

#[test]
#[ignore = "slow: a whole check in every language"]
fn a_report_accepts_every_language_with_the_real_toolchains() {
    if !can_test(1, &TOOLCHAINS) {
        return;
    }
    let desk = Desk::with(&[
        ("a.cpp", include_str!("../../listings/frog_jump.cpp")),
        ("a.go", include_str!("../../listings/frog_jump.go")),
        ("a.java", include_str!("../../listings/FrogJump.java")),
        ("a.js", RIGHT_JS),
        ("a.py", RIGHT_PYTHON),
        ("a.rs", RIGHT),
        ("a.ts", RIGHT_JS),
        (
            "b.cpp",
            "bool canCross(vector<int>& stones) {\n return stones.data()[stones.size()]; }",
        ),
    ]);
    let args = ["check", ".", "--json", "--report", "../marks"];
    let lines = desk.run(&args).json_lines();
    lines[..7].iter().for_each(assert_accepted);
    // The sanitizer still finds the line.
    assert!(
        lines[7]["error"].to_string().contains("b.cpp:2"),
        "{}",
        lines[7]
    );
}

#[test]
fn a_report_leaves_python_its_venv_and_its_modules_in_the_home_folder() {
    if !can_test(1, &["python3"]) {
        return;
    }
    let desk = Desk::with(&[]);
    let mut venv = Command::new("python3");
    venv.args(["-m", "venv", "--without-pip", "--system-site-packages"]);
    let is_made = venv.arg(desk.path("home/venv")).status().unwrap().success();
    if !has_tools("confinement", (!is_made).then_some("venv")) {
        return;
    }
    let mut ask = Command::new(desk.path("home/venv/bin/python3"));
    ask.args(["-m", "site", "--user-site"])
        .env("HOME", desk.path("home"));
    let user_site = String::from_utf8(ask.output().unwrap().stdout).unwrap();
    write(&Path::new(user_site.trim()).join("installed.py"), "");
    write(&desk.path("home/modules/listed.py"), "");
    write(&desk.path("home/class/beside.py"), "");
    let imports = python("import installed, listed, beside");
    write(&desk.path("home/class/a.py"), &imports);
    fs::create_dir(desk.path("home/tmp")).unwrap();

    let mut command = grade(&desk, "home/class/a.py");
    command.env("PATH", desk.path("home/venv/bin"));
    command.env("PYTHONPATH", "../home/modules");
    command.env("TMPDIR", desk.path("home/tmp"));
    assert_accepted(&lines_of(&mut command)[0]);
}

#[test]
fn a_report_leaves_node_its_packages_and_its_esbuild_in_the_home_folder() {
    if !can_test(1, &["node", "esbuild"]) {
        return;
    }
    let desk = Desk::with(&[]);
    for module in [
        "node_modules/above.js",
        "modules/listed.js",
        "class/beside.js",
    ] {
        write(&desk.path("home").join(module), "");
    }
    let requires = r#"stones => ["above", "listed", "./beside"].map(require) && right(stones)"#;
    let right = RIGHT_JS.replace("canCross", "right");
    write(
        &desk.path("home/class/a.ts"),
        &format!("{right}\nconst canCross = {requires};"),
    );
    let programs = desk.path("home/.local/bin");
    let script = desk.path("home/.local/lib/node_modules/esbuild/bin/esbuild");
    let real = which::which("esbuild").unwrap();
    write(
        &script,
        &format!("#!/bin/sh\nexec '{}' \"$@\"\n", real.display()),
    );
    fs::set_permissions(&script, real.metadata().unwrap().permissions()).unwrap();
    fs::create_dir(&programs).unwrap();
    symlink(script, programs.join("esbuild")).unwrap();

    let mut command = grade(&desk, "home/class/a.ts");
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    command
        .env("PATH", path)
        .env("NODE_PATH", "../home/modules");
    assert_accepted(&lines_of(&mut command)[0]);
}

#[test]
fn a_report_works_with_no_home_or_with_the_root_for_one() {
    if can_test(1, &["node"]) {
        let desk = Desk::with(&[("a.js", RIGHT_JS)]);
        assert_accepted(&lines_of(grade(&desk, "work").env_remove("HOME"))[0]);
        assert_accepted(&lines_of(grade(&desk, "work").env("HOME", "/"))[0]);
    }
}

/// Has the kernel tell `command` that it has no Landlock, by a seccomp filter.
#[allow(unsafe_code)]
fn as_on_an_old_kernel(command: &mut Command) -> &mut Command {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, k: u32, skip_if_not: u8| libc::sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_if_not,
        k,
    };
    let mut steps = [
        // The number of the system call.
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(
            BPF_JMP | BPF_JEQ,
            libc::SYS_landlock_create_ruleset as u32,
            1,
        ),
        step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    // SAFETY: these are two system calls, and `steps` outlives the one that reads it.
    unsafe {
        command.pre_exec(move || {
            let filter = libc::sock_fprog {
                len: steps.len() as u16,
                filter: steps.as_mut_ptr(),
            };
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            match libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &filter) {
                0 => Ok(()),
                _ => Err(io::Error::last_os_error()),
            }
        })
    }
}

#[test]
fn the_report_says_once_that_the_system_could_not_confine_it() {
    if !has_programs("confinement", &["node"]) {
        return;
    }
    let desk = Desk::with(&[("a.js", RIGHT_JS), ("b.js", RIGHT_JS)]);
    for args in [
        &["check", "a.js"][..],
        &["check", "a.js", "--json"],
        &["check", "."],
        &["check", ".", "--only", "--river", "0,1"],
    ] {
        let run = finish_verbatim(as_on_an_old_kernel(&mut desk.command(args)), b"");
        let times = run.stdout.matches(UNCONFINED).count();
        assert_eq!((run.code, times), (0, 1), "{}", run.stdout);
    }
    if has_landlock(10) {
        let run = finish_verbatim(&mut desk.command(&["check", "a.js"]), b"");
        assert!(!run.stdout.contains(UNCONFINED), "{}", run.stdout);
    }
}

#[test]
fn a_report_is_refused_where_nothing_is_confined_unless_that_is_asked_for() {
    let desk = Desk::with(&[("a.rs", RIGHT)]);
    let mut command = desk.command(&["check", ".", "--report", "../marks"]);
    as_on_an_old_kernel(&mut command);
    let refused = finish_verbatim(&mut command, b"");
    refused.assert_refused("Grade a class");
    refused.assert_refused("--unconfined");
    assert!(!desk.path("marks").exists());

    let run = finish_verbatim(command.arg("--unconfined"), b"");
    assert_eq!((run.code, desk.count("marks")), (0, 2));
    assert!(run.stdout.contains(UNCONFINED), "{}", run.stdout);
}
