//! A fault of the machine is worked around or told as such, and the user's own set-up is used.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use crate::desk::{Desk, RIGHT, RIGHT_PYTHON};
use crate::support::{Run, finish, has_programs};

const RIGHT_JAVA: &str = include_str!("../../listings/FrogJump.java");
const RIGHT_CPP: &str = include_str!("../../listings/frog_jump.cpp");
const RIGHT_GO: &str = include_str!("../../listings/frog_jump.go");

/// Checks `file` with shell scripts first on PATH, and with other variables.
fn check_with(
    desk: &Desk,
    file: &str,
    scripts: &[(&str, &str)],
    variables: &[(&str, &str)],
) -> Run {
    fs::create_dir_all(desk.path("bin")).unwrap();
    for (name, script) in scripts {
        let path = desk.path("bin").join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!(
        "{}:{}",
        desk.path("bin").display(),
        env::var("PATH").unwrap()
    );
    finish(
        desk.command(&["check", file])
            .env("PATH", path)
            .envs(variables.iter().copied()),
        b"",
    )
}

#[track_caller]
fn assert_accepted(run: &Run) {
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
}

#[test]
fn a_compiler_that_fails_everything_blames_no_one() {
    let desk = Desk::with(&[("a.rs", RIGHT)]);
    let rustc = |ending| format!(r#"[ "$1" = --version ] && echo rustc 1.95.0 && exit; {ending}"#);
    for (ending, cause) in [
        (
            "echo 'error: linker `cc` not found'; exit 1",
            "known to be right fails on this machine too (error: linker `cc` not found)",
        ),
        (
            "echo 'error: No space left on device'; exit 1",
            "free some space",
        ),
        ("kill -KILL $$", "was killed"),
    ] {
        check_with(&desk, "a.rs", &[("rustc", &rustc(ending))], &[]).assert_refused(cause);
    }
    check_with(&desk, "a.rs", &[], &[("TMPDIR", "no/such/folder")]).assert_refused("set TMPDIR");
}

#[test]
#[ignore = "slow: waits for a sanitizer that hangs"]
fn cpp_does_without_a_sanitizer_that_is_refused_or_hangs_and_says_so() {
    if !has_programs("C++ with no sanitizer", &["g++"]) {
        return;
    }
    let desk = Desk::with(&[
        ("a.cpp", RIGHT_CPP),
        (
            "hang.h",
            "int hang = [] { for (volatile int on = 1; on;); return 0; }();",
        ),
    ]);
    let hang = desk.path("work/hang.h");
    let hangs = format!(r#"*address*) set -- -include "{}" "$@""#, hang.display());
    let real = which::which("g++").unwrap();
    for case in ["*address*) exit 1", "*-fsanitize*) exit 1", &hangs] {
        let script = format!(
            r#"case "$*" in {case};; esac; exec "{}" "$@""#,
            real.display()
        );
        let run = check_with(&desk, "a.cpp", &[("g++", &script)], &[]);
        assert_accepted(&run);
        assert!(run.stdout.contains("no AddressSanitizer"), "{case}");
    }
}

#[test]
#[ignore = "slow: builds each file with two compilers"]
fn cpp_with_no_sanitizers_library_is_stopped_where_the_site_would_stop_it() {
    if !has_programs("C++ with no sanitizer", &["g++", "clang++"]) {
        return;
    }
    let last_member = "struct Solution { int seen[2] = {};\n\
                       bool canCross(vector<int>& stones) { return seen[stones.size()]; } };";
    let cases = [
        (last_member, "line 2"),
        (
            include_str!("../solutions/runtime_error/signed_overflow.cpp"),
            "line 11",
        ),
        (
            include_str!("../solutions/runtime_error/overruns_a_raw_array.cpp"),
            "made with new",
        ),
        (
            include_str!("../solutions/undefined/grows_the_vector_it_walks.cpp"),
            "line 8",
        ),
    ];
    for compiler in ["g++", "clang++"] {
        // As MinGW does, it compiles any check, and has no library to link it with.
        let script = format!(
            r#"case "$*" in *" -c "*) ;; *-fsanitize*) exit 1;; esac; exec "{}" "$@""#,
            which::which(compiler).unwrap().display()
        );
        for (text, words) in cases {
            let desk = Desk::with(&[("a.cpp", text)]);
            let report = check_with(&desk, "a.cpp", &[("g++", &script)], &[]).stdout;
            assert!(
                report.starts_with("Runtime error") && report.contains(words),
                "{report}"
            );
        }
    }
}

#[test]
fn a_long_is_left_narrow_where_the_users_header_needs_that() {
    if !has_programs("C++ with a long of 32 bits", &["g++"]) {
        return;
    }
    let uses_it = "#include \"add.h\"\nvoid unused() { std::vector<long> all; add(all); }\n";
    let desk = Desk::with(&[
        ("a.cpp", &format!("{uses_it}{RIGHT_CPP}")),
        ("add.h", "inline void add(std::vector<long>&) {}"),
    ]);
    let real = which::which("g++").unwrap();
    let script = format!(
        r##"[ "$1" = -dM ] && echo "#define __SIZEOF_LONG__ 4" && exit; exec "{}" "$@""##,
        real.display()
    );
    let run = check_with(&desk, "a.cpp", &[("g++", &script)], &[]);
    assert_accepted(&run);
    assert!(!run.stdout.contains("left out"), "{}", run.stdout);
}

#[test]
fn java_ignores_the_users_options_and_an_older_java() {
    if has_programs("Java's surroundings", &["javac"]) {
        let options = [("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Xms1g")];
        let run = check_with(
            &Desk::with(&[("A.java", RIGHT_JAVA)]),
            "A.java",
            &[("java", "echo UnsupportedClassVersionError; exit 1")],
            &options,
        );
        assert_accepted(&run);
        let version: u32 = run
            .stdout
            .split("(Java ")
            .nth(1)
            .unwrap()
            .split(')')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(version >= 11);
    }
}

#[test]
fn python_is_chosen_in_the_files_folder_and_finds_a_relative_path() {
    if has_programs("Python's surroundings", &["python3"]) {
        let desk = Desk::with(&[
            ("lib/helper.py", RIGHT_PYTHON),
            ("own/a.py", "from helper import Solution  # canCross"),
            ("own/.python-version", ""),
        ]);
        let real = which::which("python3").unwrap();
        let shim = format!(
            r#"[ -f .python-version ] && cd / && exec "{}" "$@"; exit 1"#,
            real.display()
        );
        assert_accepted(&check_with(
            &desk,
            "own/a.py",
            &[("python3", &shim), ("python", "exit 1")],
            &[("PYTHONPATH", "lib")],
        ));
        // As on Windows, where `python3` may only offer to install one.
        assert_accepted(&check_with(
            &desk,
            "own/a.py",
            &[("python3", "exit 49"), ("python", &shim)],
            &[("PYTHONPATH", "lib")],
        ));
    }
}

#[test]
fn python_answers_through_a_shim_that_drops_percent_signs() {
    if has_programs("Python's surroundings", &["python3"]) {
        let real = which::which("python3").unwrap();
        let shim = format!(
            r#"PATH=${{PATH#*:}} exec "{}" "$1" "$2" "$(echo "$3" | tr -d %)""#,
            real.display()
        );
        let desk = Desk::with(&[("a.py", RIGHT_PYTHON)]);
        let shims = [("python3", shim.as_str()), ("python", "exit 1")];
        assert_accepted(&check_with(&desk, "a.py", &shims, &[]));
    }
}

#[test]
#[ignore = "slow: builds twice with an empty cache"]
fn go_uses_its_module_and_keeps_a_cache_where_it_can() {
    if has_programs("Go's surroundings", &["go"]) {
        let solution = "package frog\nimport \"example.invalid/m/internal/sweep\"\nfunc canCross(stones []int) bool { return sweep.Run(stones) }";
        let helper = RIGHT_GO
            .replace("package main", "package sweep")
            .replace("canCross", "Run");
        let desk = Desk::with(&[
            ("go.mod", "module example.invalid/m\ngo 1.16\n"),
            ("internal/sweep/sweep.go", &helper),
            ("frog/a.go", solution),
        ]);
        assert_accepted(&desk.run(&["check", "frog/a.go"]));
        assert!(desk.count("cache/frog-jump/go") > 0 && desk.count("work/frog") == 1);

        let no_folder = desk.path("work/go.mod");
        let mut check = desk.command(&["check", "frog/a.go"]);
        check.env_remove("HOME").env("XDG_CACHE_HOME", no_folder);
        assert_accepted(&finish(&mut check, b""));
    }
}
