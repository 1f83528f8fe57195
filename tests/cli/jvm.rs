//! The page's JVM against real Java, by the tests of `tests/jvm`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::mutants;
use crate::support::{ROOT, has_tools};

/// About a fifth of those in Java. Each takes a second or two.
const EVERY_NTH_MUTANT: usize = 5;

#[test]
#[ignore = "slow: compiles and runs many files twice"]
fn it_agrees_with_real_java() {
    // The JDK that the page is built from.
    let jdk = env::var_os("FROG_JUMP_JDK")
        .map_or(Path::new(ROOT).join("target/jdk/lib/jvm"), PathBuf::from);
    let needs = [
        ("Node.js", which::which("node").is_ok()),
        ("the JDK that CONTRIBUTING.md names", jdk.exists()),
    ];
    let missing = needs.iter().find(|need| !need.1).map(|need| need.0);
    if !has_tools("the page's JVM", missing) {
        return;
    }

    let folder = tempfile::tempdir().unwrap();
    let mut in_java = mutants::all();
    in_java.retain(|mutant| mutant.listing.ends_with(".java"));
    for (number, mutant) in in_java.iter().enumerate().step_by(EVERY_NTH_MUTANT) {
        let file = folder.path().join(format!("mutant_{number}.java"));
        fs::write(file, &mutant.source).unwrap();
    }

    let status = Command::new("node")
        .args(["--test", "--test-reporter=spec"])
        .args(["lacks", "probes", "solutions"].map(|name| format!("tests/jvm/{name}.test.js")))
        .current_dir(ROOT)
        .env("FROG_JUMP", env!("CARGO_BIN_EXE_frog-jump"))
        .env("FROG_JUMP_JDK", jdk)
        .env("FROG_JUMP_MORE_JAVA", folder.path())
        .status();
    assert!(status.unwrap().success());
}
