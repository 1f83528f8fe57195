//! JavaScript and TypeScript. There is nothing to build: the driver deals with types, imports and exports.

use std::path;

use anyhow::{Context, Result};

use crate::check::Built;
use crate::check::hosts::native::tools::{BuildJob, Installed, Launch, Tools, no_neighbour};
use crate::check::hosts::native::workshop::Workshop;
use crate::check::machine::driver_files;
use crate::check::source::Language;

pub static TOOLS: Tools = Tools {
    how_to_get: "get a current Node.js from nodejs.org",
    how_to_add_a_package: "install it with npm, in the file's folder",
    version_line: r"(?m)^v(\d+)\.(\d+)",
    overhead_mib: 128,
    driver: driver_files!("driver":
        "console.cjs",
        "containers.cjs",
        "driver.cjs",
        "errors.cjs",
        "functions.cjs",
        "globals.cjs",
        "plain-script.cjs",
        "strip-types.cjs"
    ),
    find,
    compile,
    neighbour_defining: no_neighbour,
};

/// Prints its version, and then where it is.
const QUESTION: &str = r"process.version + '\n' + process.execPath";
/// In KiB, and under the 8 MiB that the main thread has: on Windows, from Node.js 19.
const STACK_SIZE: &str = "--stack-size=3900";

/// It is asked in the file's own folder, where a version manager reads which one to use.
fn find(language: &Language, workshop: &Workshop) -> Result<Installed> {
    let node = TOOLS.first_that_answers(language, &["node", "nodejs"], |node| {
        let mut command = workshop.command(node);
        workshop.run(command.args(["-p", QUESTION]).current_dir(&workshop.home))
    })?;
    let place = node.output.trim().lines().last();
    let (major, minor) = node.version;
    let program = place.context("Node.js does not say where it is")?.into();
    let label = format!("{}, Node.js {major}.{minor}", language.name);
    Ok(TOOLS.installed(program, node.version, label))
}

fn compile(job: &BuildJob) -> Result<Built<Launch>> {
    let node = job.installed.program.clone();
    let heap_size = format!("--max-old-space-size={}", job.memory_mib);
    let source_name = job.draft.language.source_name();
    // Node finds no `esbuild.cmd` by itself, which is what npm installs on Windows.
    let esbuild = which::which("esbuild")
        .ok()
        .and_then(|found| path::absolute(found).ok());
    Ok(Built::Ready(Box::new(move |workshop, _| {
        let mut command = workshop.command(&node);
        command
            .args([STACK_SIZE, &heap_size, "driver.cjs", &source_name])
            .args(&esbuild);
        command
    })))
}
