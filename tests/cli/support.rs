use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// How a report starts to say that a solution was not confined.
pub const UNCONFINED: &str = "This system cannot";

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Without the note on confinement, which depends on the system.
    pub fn json_lines(&self) -> Vec<Value> {
        let mut lines = Vec::new();
        for text in self.stdout.lines() {
            let mut line: Value = serde_json::from_str(text).unwrap();
            if let Some(Value::Array(notes)) = line.get_mut("notes") {
                notes.retain(|note| !note.to_string().contains(UNCONFINED));
            }
            lines.push(line);
        }
        lines
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!(
            (self.code, self.stdout.as_str()),
            (2, ""),
            "{}",
            self.stderr
        );
        assert!(
            self.stderr.contains(cause),
            "{cause:?} is not in {:?}",
            self.stderr
        );
    }
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frog-jump"));
    command
        .args(args)
        .current_dir(ROOT)
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Leaves out the closing sentence on confinement, so that the output is the same on every system.
pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut run = finish_verbatim(command, input);
    if let Some(start) = run.stdout.find(&format!("\n{UNCONFINED}")) {
        run.stdout.truncate(start);
    }
    run
}

pub fn finish_verbatim(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    // The command may refuse before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(args: &[&str]) -> Run {
    finish(&mut command(args), b"")
}

/// Whether a test can go ahead. If not it says so, or fails where every tool is required.
pub fn has_tools(test: &str, missing: Option<&str>) -> bool {
    let Some(tool) = missing else { return true };
    assert!(
        std::env::var_os("FROG_JUMP_NO_SKIPS").is_none(),
        "{test} needs {tool}"
    );
    // Written directly, because the test harness hides `eprintln!`.
    std::io::stderr()
        .write_all(format!("SKIPPED: {test}, for want of {tool}\n").as_bytes())
        .unwrap();
    false
}

/// Whether all of these programs are on PATH, as `has_tools` has it.
pub fn has_programs(test: &str, programs: &[&str]) -> bool {
    has_tools(
        test,
        programs
            .iter()
            .copied()
            .find(|program| which::which(program).is_err()),
    )
}
