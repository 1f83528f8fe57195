//! Java.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::batch;
use crate::check::Built;
use crate::check::hosts::native::tools::{BuildJob, Installed, Launch, Tools};
use crate::check::hosts::native::workshop::Workshop;
use crate::check::machine::driver_files;
use crate::check::source::Language;

pub static TOOLS: Tools = Tools {
    how_to_get: "get a current JDK from adoptium.net, or `apt install default-jdk`",
    how_to_add_a_package: "copy what it uses into the file, as the judge builds that with the JDK alone",
    version_line: r#"(?m)^\S+ version "(\d+)(?:\.(\d+))?"#,
    overhead_mib: 160,
    driver: driver_files!("driver":
        "FrogJumpDriver.java",
        "Pair.java"
    ),
    find,
    compile,
    neighbour_defining,
};

/// Each would add its options to ours, and two collectors or a first heap over the limit stop the JVM.
const USERS_OPTIONS: [&str; 4] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
];
const LIGHT_JVM: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Duser.language=en"];
/// The compiler runs for less than a second, too short for the JVM's slower optimiser to pay.
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-Xshare:auto"];
/// The class path is an empty folder, so that nothing is found by chance.
const JAVAC_OPTIONS: &str =
    "-encoding UTF-8 -proc:none -nowarn -XDstringConcat=inline -cp temporary -d .";
/// Else they follow the system's code page. The names with `sun` are for Java 18 and older.
const STREAMS_IN_UTF_8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];
const KEEP_EVERY_TRACE: &str = "-XX:-OmitStackTraceInFastThrow";
/// On Linux the JVM ignores `TMPDIR`, and a solution may not write in `/tmp`.
const OWN_TEMPORARY_FOLDER: &str = "-Djava.io.tmpdir=temporary";

fn command(workshop: &Workshop, program: &Path) -> Command {
    let mut command = workshop.command(program);
    for name in USERS_OPTIONS {
        command.env_remove(name);
    }
    // Each class becomes a file, and on Linux the locale decides which letters a file's name may have.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}

/// The `java` on PATH may be older than `javac`, and could not run what that builds. The one beside it can.
fn java_beside(javac: &Path) -> PathBuf {
    let real_javac = match javac.canonicalize() {
        Ok(target) if javac.is_symlink() => target,
        _ => javac.to_owned(),
    };
    let beside = which::which(real_javac.with_file_name("java"));
    beside
        .or_else(|_| which::which("java"))
        .unwrap_or("java".into())
}

fn find(language: &Language, workshop: &Workshop) -> Result<Installed> {
    // Asking `java` takes a fifth of the time that asking `javac` does.
    let javac = TOOLS.first_that_answers(language, &["javac"], |javac| {
        let mut java = command(workshop, &java_beside(javac));
        workshop.run(java.args(LIGHT_JVM).arg("-version"))
    })?;
    // Java 8 calls itself 1.8.
    let major = match javac.version {
        (1, major) | (major, _) => major,
    };
    let label = format!("Java {major}");
    Ok(TOOLS.installed(javac.program, (major, 0), label))
}

fn compile(job: &BuildJob) -> Result<Built<Launch>> {
    let mut javac = command(job.workshop, &job.installed.program);
    for option in [&LIGHT_JVM[..], &QUICK_START, &STREAMS_IN_UTF_8].concat() {
        javac.arg(format!("-J{option}"));
    }
    javac.args(JAVAC_OPTIONS.split(' ')).arg("solution.java");
    if job.draft.options.is_batch {
        javac.args(batch::JAVAC_OPTIONS);
    }
    javac.args(TOOLS.driver.iter().map(|(name, _)| name));
    let finished = job.workshop.run(&mut javac)?;
    if !finished.succeeded {
        return Ok(Built::Refused(finished.output));
    }

    let java = java_beside(&job.installed.program);
    let heap_sizes = [
        format!("-Xmx{}m", job.memory_mib),
        format!("-Xmn{}m", job.memory_mib / 8),
    ];
    Ok(Built::Ready(Box::new(move |workshop, _| {
        let mut java = command(workshop, &java);
        java.args(LIGHT_JVM).args(STREAMS_IN_UTF_8);
        java.arg(KEEP_EVERY_TRACE).args(&heap_sizes);
        java.arg(OWN_TEMPORARY_FOLDER);
        java.args(["-cp", ".", "FrogJumpDriver"]);
        java
    })))
}

fn neighbour_defining(name: &str, folder: &Path) -> Option<String> {
    let file = format!("{name}.java");
    folder.join(&file).exists().then_some(file)
}
