//! Rust, in LeetCode's edition.

use anyhow::Result;

use crate::check::Built;
use crate::check::hosts::native::tools::{BuildJob, Installed, Launch, Tools, no_neighbour};
use crate::check::hosts::native::workshop::Workshop;
use crate::check::source::{Language, Version};

pub static TOOLS: Tools = Tools {
    how_to_get: "get a current Rust from rustup.rs",
    how_to_add_a_package: "write that part in the file, as the judge builds it with the standard library alone",
    version_line: r"(?m)^rustc (\d+)\.(\d+)",
    overhead_mib: 8,
    driver: &[("frog_jump_driver.rs", include_str!("driver/driver.rs"))],
    find,
    compile,
    neighbour_defining: no_neighbour,
};

const EDITION_2024_SINCE: Version = (1, 85);
const OPTIONS: &str = "-C opt-level=2 --cap-lints allow --error-format short";

fn find(language: &Language, workshop: &Workshop) -> Result<Installed> {
    let rustc = TOOLS.first_that_answers(language, &["rustc"], |rustc| {
        workshop.run(workshop.command(rustc).arg("--version"))
    })?;
    let (major, minor) = rustc.version;
    let label = format!("Rust {major}.{minor}");
    Ok(TOOLS.installed(rustc.program, rustc.version, label))
}

fn compile(job: &BuildJob) -> Result<Built<Launch>> {
    let has_2024 = job.installed.toolchain.is_at_least(EDITION_2024_SINCE);
    let edition = if has_2024 && !job.draft.options.is_older_edition {
        "2024"
    } else {
        "2021"
    };
    let checks = if job.draft.options.checks_overflow {
        "overflow-checks=on"
    } else {
        "overflow-checks=off"
    };
    let mut rustc = job.workshop.command(&job.installed.program);
    rustc
        .args(["--edition", edition, "-C", checks])
        .args(OPTIONS.split(' '));
    rustc
        .args(["solution.rs", "-o"])
        .arg(job.workshop.program());
    let finished = job.workshop.run(&mut rustc)?;
    if !finished.succeeded {
        return Ok(Built::Refused(finished.output));
    }
    Ok(Built::Ready(Box::new(|workshop, _| {
        workshop.command(workshop.program())
    })))
}
