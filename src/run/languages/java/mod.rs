//! Java.

pub(super) mod shape;

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use crate::run::language::{Build, Job, Language, Toolchain, complaint, gist};
use crate::run::source::pattern;
use crate::run::workshop::Workshop;

pub static JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    how_to_get: "get a current JDK from adoptium.net, or `apt install default-jdk`",
    listing: include_str!("../../../../listings/FrogJump.java"),
    overhead_mib: 160,
    greatest_position: i32::MAX as u64,
    find_toolchain,
    build,
    too_new: &[
        (
            (16, 0),
            r#"(?s)error.*\n[^\n]*(?:\brecord \w+\(|\bcase [^:\n]*->|instanceof \w+ \w+|""")|symbol: +method toList\(\)"#,
        ),
        (
            (21, 0),
            r"symbol: +method (?:(?:get|remove|add)(?:First|Last)|reversed|clamp|ceilDiv|newHash(?:Map|Set))\(",
        ),
        (
            (22, 0),
            r"preview feature|'_' is a (?:reserved )?keyword|not supported in -source",
        ),
        ((25, 0), r"import module |symbol: +variable IO\b"),
    ],
    own_check: None,
    old_dialect: None,
};

/// Each would add its options to ours, and two collectors or a first heap over the limit stop the JVM.
const USERS_OPTIONS: [&str; 4] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
];
const LIGHT_JVM: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Duser.language=en"];

fn command(workshop: &Workshop, program: &Path) -> Command {
    let mut command = workshop.command(program);
    for name in USERS_OPTIONS {
        command.env_remove(name);
    }
    command
}

/// The `java` on PATH may be older than `javac`, and could not run what that builds. The one beside it can.
fn java_beside(javac: &Path) -> std::path::PathBuf {
    let real = if javac.is_symlink() {
        javac.canonicalize().unwrap_or(javac.to_owned())
    } else {
        javac.to_owned()
    };
    which::which(real.with_file_name("java"))
        .or_else(|_| which::which("java"))
        .unwrap_or("java".into())
}

fn find_toolchain(language: &Language, workshop: &Workshop) -> Result<Toolchain> {
    // Asking `java` takes a fifth of the time that asking `javac` does.
    let (program, version, _) = language.first_that_runs(&["javac"], |javac| {
        workshop.run(
            command(workshop, &java_beside(javac))
                .args(LIGHT_JVM)
                .arg("-version"),
        )
    })?;
    let major = if version.0 == 1 { version.1 } else { version.0 };
    Ok(Toolchain {
        program,
        version: (major, 0),
        label: format!("Java {major}"),
    })
}

fn build(job: &Job) -> Result<Build> {
    let Job {
        workshop,
        memory_mib,
        ..
    } = *job;
    let fitted = shape::fit(job.text, job.wanted)?;
    let files = [
        ("solution.java", &fitted.source[..]),
        ("FrogJumpDriver.java", include_str!("FrogJumpDriver.java")),
        ("Pair.java", include_str!("Pair.java")),
    ];
    files
        .iter()
        .try_for_each(|(name, text)| workshop.write(name, text))?;
    let mut javac = command(workshop, &job.toolchain.program);
    javac.args(
        LIGHT_JVM
            .iter()
            .chain(&["-XX:TieredStopAtLevel=1", "-Xshare:auto"])
            .map(|option| format!("-J{option}")),
    );
    javac
        .args(
            "-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 3 -XDstringConcat=inline -cp temporary -d ."
                .split(' '),
        )
        .args(files.map(|file| file.0));
    let compiled = workshop.run(&mut javac)?;
    if !compiled.succeeded {
        let complaint = complaint(&compiled.output);
        refuse_if_it_needs_others(&complaint, &fitted.outside_imports, &workshop.home)?;
        return Ok(Build::Refused(complaint));
    }

    let (java, entry) = (java_beside(&job.toolchain.program), fitted.entry);
    let launch = move |workshop: &Workshop, _| {
        let mut java = command(workshop, &java);
        java.args(LIGHT_JVM).args([
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
        ]);
        java.args([
            format!("-Xmx{memory_mib}m"),
            format!("-Xmn{}m", memory_mib / 8),
        ])
        .args(["-cp", ".", "FrogJumpDriver", &entry]);
        java
    };
    Ok(Build::Ready(Box::new(launch), Some(fitted.choice)))
}

fn refuse_if_it_needs_others(complaint: &str, imports: &[String], home: &Path) -> Result<()> {
    let is_for_tests = pattern("junit|testng|assertj|hamcrest");
    for missing in
        pattern(r"symbol: +\w+ (\w+)|package ([\w.]+) does not exist").captures_iter(complaint)
    {
        let name = missing
            .get(1)
            .or(missing.get(2))
            .map_or("", |name| name.as_str());
        let may_supply = |import: &&String| {
            import.ends_with(&format!(".{name}"))
                || (import.ends_with('*') || import.starts_with("lombok"))
                    && !is_for_tests.is_match(import)
        };
        let beside = Some(format!("{name}.java")).filter(|file| home.join(file).exists());
        let package =
            Some(name.to_owned()).filter(|name| name.contains('.') && !name.starts_with("java"));
        if let Some(source) = imports
            .iter()
            .find(may_supply)
            .cloned()
            .or(beside)
            .or(package)
        {
            bail!(
                "it needs {source}, and the judge builds the one file with the JDK alone ({}). Copy what it uses into the file",
                gist(complaint)
            );
        }
    }
    Ok(())
}
