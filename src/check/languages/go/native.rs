//! Go. A file in a module is built as part of it, so that its imports are found.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use serde_json::{Map, json};

use crate::check::Built;
use crate::check::hosts::native::tools::{BuildJob, Installed, Launch, Tools};
use crate::check::hosts::native::workshop::{Finished, Workshop};
use crate::check::hosts::native::{cache, room};
use crate::check::source::{Language, pattern};

pub static TOOLS: Tools = Tools {
    how_to_get: "get a current Go from go.dev",
    how_to_add_a_package: "put the file in a Go module that has it, by `go mod init` and `go get`",
    version_line: r"(?m)^go version \D*(\d+)\.(\d+)",
    overhead_mib: 48,
    driver: &[("frog_jump_driver.go", include_str!("driver/driver.go"))],
    find,
    compile,
    neighbour_defining,
};

/// The driver comes first, so that it has taken the standard streams before the solution can.
const FILES: [&str; 3] = ["frog_jump_driver.go", "frog_jump_call.go", "solution.go"];
/// The name, in the file's own folder, of a folder that exists only in Go's view of the disk.
const IN_THE_MODULE: &str = "frog_jump_check";
/// How Go says that an import is not of its standard library.
const IMPORT_NOT_FOUND: &str =
    "no required module provides|is not in (?:GOROOT|std)|cannot find package";

/// It downloads nothing.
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
    let home = if cfg!(windows) { "USERPROFILE" } else { "HOME" };
    if env::var_os("GOPATH").is_none() && env::var_os(home).is_none() {
        command.env("GOPATH", workshop.shared.join("go-path"));
    }
    command
}

/// Go builds its standard library into its cache, which takes many seconds. `None` if we cannot
/// write there.
fn kept_cache() -> Option<PathBuf> {
    let folder = cache::folder()?.join("go");
    fs::create_dir_all(&folder).ok()?;
    room::is_left_in(&folder).then_some(folder)
}

fn find(language: &Language, workshop: &Workshop) -> Result<Installed> {
    let go = TOOLS.first_that_answers(language, &["go"], |go| {
        workshop.run(command(workshop, go).arg("version"))
    })?;
    let (major, minor) = go.version;
    let label = format!("Go {major}.{minor}");
    Ok(TOOLS.installed(go.program, go.version, label))
}

fn compile(job: &BuildJob) -> Result<Built<Launch>> {
    let mut finished = build(job)?;
    // If the kept cache's disk is now full, build again with a temporary cache.
    if !finished.succeeded && kept_cache().is_none() {
        finished = build(job)?;
    }
    if !finished.succeeded {
        return Ok(Built::Refused(finished.output));
    }
    let memory_limit = format!("{}MiB", job.memory_mib);
    Ok(Built::Ready(Box::new(move |workshop, _| {
        let mut command = workshop.command(workshop.program());
        command.env("GOMEMLIMIT", &memory_limit);
        command
    })))
}

fn build(job: &BuildJob) -> Result<Finished> {
    let workshop = job.workshop;
    let alone = workshop.run(go_build(job).env("GOWORK", "off").args(FILES))?;
    // Only where it needs the module: that may ask for another version of Go than the site's.
    let is_in_a_module = workshop
        .home
        .ancestors()
        .any(|folder| folder.join("go.mod").is_file());
    if is_in_a_module && pattern(IMPORT_NOT_FOUND).is_match(&alone.output) {
        return workshop.run(&mut build_in_the_module(job)?);
    }
    Ok(alone)
}

fn go_build(job: &BuildJob) -> Command {
    let mut go = command(job.workshop, &job.installed.program);
    let temporary_cache = job.workshop.shared.join("go-cache");
    go.env("GOCACHE", kept_cache().unwrap_or(temporary_cache));
    go.args(["build", "-o"]).arg(job.workshop.program());
    go
}

/// An overlay shows Go our files as if they were in the user's folder.
fn build_in_the_module(job: &BuildJob) -> Result<Command> {
    let workshop = job.workshop;
    let as_seen = |name: &str| workshop.home.join(IN_THE_MODULE).join(name);
    let mut overlay = Map::new();
    for name in FILES {
        overlay.insert(
            as_seen(name).display().to_string(),
            json!(workshop.path(name)),
        );
    }
    workshop.write("overlay.json", &json!({ "Replace": overlay }).to_string())?;

    let mut go = go_build(job);
    go.current_dir(&workshop.home);
    go.arg("-overlay")
        .arg(workshop.path("overlay.json"))
        .args(FILES.map(as_seen));
    Ok(go)
}

fn neighbour_defining(name: &str, folder: &Path) -> Option<String> {
    let definition = pattern(&format!(r"(?m)^(?:func|type|var|const) {name}\b"));
    for entry in fs::read_dir(folder).ok()?.flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        if file.ends_with(".go")
            && fs::read_to_string(entry.path()).is_ok_and(|text| definition.is_match(&text))
        {
            return Some(file);
        }
    }
    None
}
