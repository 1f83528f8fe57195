//! Go. A file in a module is built as part of it, so that its imports are found.

pub(super) mod shape;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use serde_json::json;

use crate::run::language::{Build, Job, Language, Toolchain, complaint};
use crate::run::source::pattern;
use crate::run::workshop::Workshop;

pub static GO: Language = Language {
    name: "Go",
    key: "go",
    extensions: &["go"],
    how_to_get: "get a current Go from go.dev",
    listing: include_str!("../../../../listings/frog_jump.go"),
    overhead_mib: 48,
    greatest_position: u64::MAX,
    find_toolchain,
    build,
    too_new: &[
        (
            (1, 21),
            r"package (?:slices|maps|cmp) is not in|undefined: clear\b",
        ),
        (
            (1, 22),
            r"cannot range over .*\b(?:u?int\d*|constant)\b[^\[]*\)|math/rand/v2 is not in|undefined: (?:slices\.Concat|cmp\.Or)",
        ),
        (
            (1, 23),
            r"cannot range over .*func|package iter is not in|undefined: (?:maps\.(?:Keys|Values|All)|slices\.(?:Sorted|Collect|Backward|Repeat|Values|All))",
        ),
    ],
    own_check: None,
    old_dialect: None,
};

/// The name, in the file's own folder, of a folder that exists only in Go's view of the disk.
const IN_THE_MODULE: &str = "frog_jump_check";

/// It downloads nothing, and its cache goes with the run.
fn command(workshop: &Workshop, go: &Path) -> Command {
    let mut command = workshop.command(go);
    command.envs([
        ("GOTOOLCHAIN", "local"),
        ("GOFLAGS", ""),
        ("GOPROXY", "off"),
        ("CGO_ENABLED", "0"),
        ("GOOS", ""),
        ("GOARCH", ""),
    ]);
    command.env("GOCACHE", workshop.shared.join("go-cache"));
    if env::var_os("GOPATH")
        .or(env::var_os(if cfg!(windows) {
            "USERPROFILE"
        } else {
            "HOME"
        }))
        .is_none()
    {
        command.env("GOPATH", workshop.shared.join("go-path"));
    }
    command
}

fn find_toolchain(language: &Language, workshop: &Workshop) -> Result<Toolchain> {
    let (program, version, _) = language.first_that_runs(&["go"], |go| {
        workshop.run(command(workshop, go).arg("version"))
    })?;
    Ok(Toolchain {
        program,
        version,
        label: format!("Go {}.{}", version.0, version.1),
    })
}

fn build(job: &Job) -> Result<Build> {
    let Job {
        workshop,
        toolchain,
        memory_mib,
        ..
    } = *job;
    let fitted = shape::fit(job.text, job.wanted, toolchain.version >= (1, 21))?;
    let files = [
        ("driver.go", include_str!("driver.go")),
        ("solution.go", &fitted.source),
    ];
    files
        .iter()
        .try_for_each(|(name, text)| workshop.write(name, text))?;

    let mut go = command(workshop, &toolchain.program);
    go.args(["build", "-o"]).arg(workshop.program());
    // Only where it needs the module: that may ask for another version of Go than the site's.
    if fitted.has_outside_imports
        && workshop
            .home
            .ancestors()
            .any(|folder| folder.join("go.mod").is_file())
    {
        let seen = files.map(|(name, _)| workshop.home.join(IN_THE_MODULE).join(name));
        let overlay: serde_json::Map<_, _> = seen
            .iter()
            .zip(files)
            .map(|(seen, (name, _))| (seen.display().to_string(), json!(workshop.path(name))))
            .collect();
        workshop.write("overlay.json", &json!({ "Replace": overlay }).to_string())?;
        go.current_dir(&workshop.home)
            .arg("-overlay")
            .arg(workshop.path("overlay.json"))
            .args(seen);
    } else {
        go.env("GOWORK", "off").args(files.map(|file| file.0));
    }
    let compiled = workshop.run(&mut go)?;
    if !compiled.succeeded {
        let complaint = complaint(&compiled.output)
            .replace(&format!("{IN_THE_MODULE}{}", std::path::MAIN_SEPARATOR), "");
        refuse_if_it_needs_others(&complaint, &workshop.home)?;
        ensure!(
            !pattern(r"^\S*\bcall:\d").is_match(&complaint),
            "{} cannot be called with a slice of the stones alone",
            fitted.choice.name
        );
        return Ok(Build::Refused(complaint));
    }
    let launch = move |workshop: &Workshop, _| {
        let mut command = workshop.command(workshop.program());
        command.env("GOMEMLIMIT", format!("{memory_mib}MiB"));
        command
    };
    Ok(Build::Ready(Box::new(launch), Some(fitted.choice)))
}

fn refuse_if_it_needs_others(complaint: &str, home: &Path) -> Result<()> {
    let missing = pattern(
        r#"(?:provides|providing|find) package "?([^\s:;"]+)|package (\S+) is not in|^go: (.*)|(module requires Go \S+)"#,
    );
    // The newer standard packages are a matter of the version.
    let is_standard = pattern(r"^(?:slices|maps|cmp|iter|math/rand/v2)$");
    if let Some(found) = missing
        .captures(complaint)
        .and_then(|found| found.iter().skip(1).flatten().next())
        && !is_standard.is_match(found.as_str())
    {
        bail!(
            "it needs a package that is not here ({}). Put the file in a Go module that has it, by `go mod init` and `go get`",
            found.as_str()
        );
    }
    let Some(undefined) = pattern(r"undefined: (\w+)\s")
        .captures(&format!("{complaint}\n"))
        .map(|found| found[1].to_owned())
    else {
        return Ok(());
    };
    let definition = pattern(&format!(r"(?m)^(?:func|type|var|const) {undefined}\b"));
    let beside = fs::read_dir(home)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut others = beside.filter(|path| path.extension().is_some_and(|ending| ending == "go"));
    if let Some(other) =
        others.find(|path| fs::read_to_string(path).is_ok_and(|text| definition.is_match(&text)))
    {
        bail!(
            "it needs {undefined} from {}, and the judge builds the one file. Copy that into it",
            other.file_name().unwrap_or_default().display()
        );
    }
    Ok(())
}
