//! Rust, in LeetCode's edition.

use anyhow::Result;

use crate::check::hosts::native::tools::{
    BuildJob, Compiled, Installed, Launch, Tools, no_neighbour,
};
use crate::check::hosts::native::workshop::{Finished, Workshop};
use crate::check::source::{Language, Repair, RepairKind, Version, line_numbers};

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
    Ok(Installed::new(rustc.program, rustc.version, label))
}

fn compile(job: &BuildJob) -> Result<Compiled> {
    let launch: Launch = Box::new(|workshop, _| workshop.command(workshop.program()));
    let has_2024 = job.installed.version >= EDITION_2024_SINCE;
    let newest = compile_in(if has_2024 { "2024" } else { "2021" }, job)?;
    if newest.succeeded {
        return Ok(Compiled::Ready(launch));
    }
    // An older solution may use a word that is now reserved.
    if has_2024 && compile_in("2021", job)?.succeeded {
        let line = line_numbers(&newest.output, "solution.rs")
            .first()
            .copied()
            .unwrap_or(1);
        let repair = Repair::new(RepairKind::OlderEdition, line..=line, "");
        return Ok(Compiled::Repaired(
            launch,
            Repair {
                site_would_refuse: true,
                ..repair
            },
        ));
    }
    Ok(Compiled::Refused(newest.output))
}

fn compile_in(edition: &str, job: &BuildJob) -> Result<Finished> {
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
    job.workshop.run(&mut rustc)
}
