//! JavaScript and TypeScript. The driver deals with types, imports and exports, and finds the functions.

pub(super) mod shape;

use anyhow::{Context, Result};

use crate::run::language::{Build, Job, Language, Toolchain};
use crate::run::workshop::Workshop;

const SCRIPT: Language = Language {
    name: "JavaScript",
    key: "javascript",
    extensions: &["js", "mjs", "cjs"],
    how_to_get: "get a current Node.js from nodejs.org",
    listing: include_str!("../../../../listings/frog_jump.js"),
    overhead_mib: 128,
    greatest_position: u64::MAX,
    find_toolchain,
    build: |job| build(job, "solution.js"),
    too_new: &[
        (
            (20, 0),
            r"\.(?:toSorted|toReversed|toSpliced|with|findLast|findLastIndex) is not a function",
        ),
        (
            (22, 0),
            concat!(
                r"\.(?:groupBy|union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom) is not a function",
                r"|\.(?:keys|values|entries)\(\.*\)\.(?:map|filter|some|every|forEach|find|flatMap|reduce|take|drop|toArray) is not a function",
            ),
        ),
    ],
    own_check: None,
    old_dialect: None,
};

pub static JAVASCRIPT: Language = SCRIPT;

pub static TYPESCRIPT: Language = Language {
    name: "TypeScript",
    key: "typescript",
    extensions: &["ts", "mts", "cts"],
    build: |job| build(job, "solution.ts"),
    ..SCRIPT
};

/// It is asked in the file's own folder, where a version manager reads which one to use.
fn find_toolchain(language: &Language, workshop: &Workshop) -> Result<Toolchain> {
    let (_, version, output) = language.first_that_runs(&["node", "nodejs"], |node| {
        workshop.run(
            workshop
                .command(node)
                .args(["-p", r"process.version + '\n' + process.execPath"])
                .current_dir(&workshop.home),
        )
    })?;
    let program = output
        .trim()
        .lines()
        .last()
        .context("Node.js does not say where it is")?
        .into();
    Ok(Toolchain {
        program,
        version,
        label: format!("{}, Node.js {}.{}", language.name, version.0, version.1),
    })
}

fn build(job: &Job, name: &'static str) -> Result<Build> {
    job.workshop.write(name, &shape::fit(job.text))?;
    for (file, text) in [
        ("driver.cjs", include_str!("driver.cjs")),
        ("plain-script.cjs", include_str!("plain-script.cjs")),
        ("functions.cjs", include_str!("functions.cjs")),
    ] {
        job.workshop.write(file, text)?;
    }
    let (node, heap) = (
        job.toolchain.program.clone(),
        format!("--max-old-space-size={}", job.memory_mib),
    );
    // Node finds no `esbuild.cmd` by itself, which is what npm installs on Windows.
    let esbuild = which::which("esbuild")
        .ok()
        .and_then(|found| std::path::absolute(found).ok())
        .unwrap_or_default();
    let launch = move |workshop: &Workshop, _| {
        let mut command = workshop.command(&node);
        // In KiB, and under the 8 MiB that the main thread has: on Windows, from Node.js 19.
        command
            .args(["--stack-size=3900", &heap, "driver.cjs", name])
            .arg(&esbuild);
        command
    };
    Ok(Build::Ready(Box::new(launch), None))
}
