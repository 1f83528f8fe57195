//! Rust, in LeetCode's edition, and with overflow checks unless they alone fail it.

pub(super) mod shape;

use anyhow::{Result, bail};

use crate::run::language::{Build, Job, Language, NEVER, Toolchain, complaint, gist};
use crate::run::source::pattern;
use crate::run::workshop::Workshop;

pub static RUST: Language = Language {
    name: "Rust",
    key: "rust",
    extensions: &["rs"],
    how_to_get: "get a current Rust from rustup.rs",
    listing: include_str!("../../../../listings/frog_jump.rs"),
    overhead_mib: 8,
    greatest_position: i32::MAX as u64,
    find_toolchain,
    build,
    too_new: &[
        (NEVER, r"error\[E0658\]"),
        ((1, 88), r"`let` expressions in this position|let chains"),
    ],
    own_check: Some((
        "attempt to .* with overflow",
        "some arithmetic overflows. LeetCode lets it wrap, and then every answer is right, but a debug build panics there.",
    )),
    old_dialect: None,
};

fn find_toolchain(language: &Language, workshop: &Workshop) -> Result<Toolchain> {
    let (program, version, _) = language.first_that_runs(&["rustc"], |rustc| {
        workshop.run(workshop.command(rustc).arg("--version"))
    })?;
    Ok(Toolchain {
        program,
        version,
        label: format!("Rust {}.{}", version.0, version.1),
    })
}

fn build(job: &Job) -> Result<Build> {
    let Job {
        workshop,
        toolchain,
        ..
    } = *job;
    let fitted = shape::fit(job.text, job.wanted)?;
    workshop.write("solution.rs", &fitted.source)?;
    workshop.write("driver.rs", include_str!("driver.rs"))?;

    // An older solution may use a word that is now reserved.
    let mut first_complaint = None;
    for edition in ["2024", "2021"]
        .into_iter()
        .skip(usize::from(toolchain.version < (1, 85)))
    {
        let mut rustc = workshop.command(&toolchain.program);
        rustc.args([
            "--edition",
            edition,
            "-C",
            if job.is_strict {
                "overflow-checks=on"
            } else {
                "overflow-checks=off"
            },
        ]);
        rustc
            .args("-C opt-level=2 --cap-lints allow --error-format short solution.rs -o".split(' '))
            .arg(workshop.program());
        let compiled = workshop.run(&mut rustc)?;
        if compiled.succeeded {
            return Ok(Build::Ready(
                Box::new(|workshop, _| workshop.command(workshop.program())),
                Some(fitted.choice),
            ));
        }
        first_complaint.get_or_insert(complaint(&compiled.output));
    }

    let complaint = first_complaint.unwrap_or_default();
    let by_path = pattern(r"(?:crate|module) `(itertools|rand|regex)`|can't find crate for `(\w+)`|`\w+` in the (crate) root|leading `(super)`").captures(&complaint);
    let by_path = by_path
        .as_ref()
        .and_then(|found| found.iter().skip(1).flatten().next())
        .map(|name| name.as_str());
    let lacks_a_name = pattern(r"E04(?:05|12|22|25|32|33)|E0599|cannot find").is_match(&complaint);
    match by_path.or(fitted.outside_import.as_deref().filter(|_| lacks_a_name)) {
        Some(needed) => {
            let needed = if matches!(needed, "crate" | "super") {
                "other files of its crate".to_owned()
            } else {
                format!("the crate or module {needed}")
            };
            bail!(
                "it needs {needed}, and the judge builds the one file with the standard library alone ({}). Write that part with std, in the file",
                gist(&complaint)
            )
        }
        None => Ok(Build::Refused(complaint)),
    }
}
